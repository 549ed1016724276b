func void main(void)
{
    if (difficulty() eq 0)
    {
        # Pitfall misplaced-return: this ends main on every difficulty.
        return;
    }
    # Pitfall dangling-argument: the character is called scrapper.
    ai2_attack scraper 0
}
