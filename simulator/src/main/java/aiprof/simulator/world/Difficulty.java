package aiprof.simulator.world;

/** The game's difficulty factors (evidence: wiki). They are 32-bit, as doubles would round some percentages up. */
public enum Difficulty {
    EASY(0.7f, 0.6f, 0.8f, 1.2f, 1, 1.3f),
    NORMAL(1, 1, 1, 1, 1, 1),
    HARD(1.4f, 1.3f, 1.5f, 0.6f, 1.25f, 1);

    public final float notice;
    public final float block;
    public final float dodge;
    public final float inaccuracy;
    public final float enemyHealth;
    public final float playerHealth;

    Difficulty(float notice, float block, float dodge, float inaccuracy, float enemyHealth, float playerHealth) {
        this.notice = notice;
        this.block = block;
        this.dodge = dodge;
        this.inaccuracy = inaccuracy;
        this.enemyHealth = enemyHealth;
        this.playerHealth = playerHealth;
    }
}
