package aiprof.validators.rule;

/** The id that each rule's class name gives. It is cached, since it is asked for with every profile. */
final class RuleIdCache extends ClassValue<String> {
    static final RuleIdCache BY_CLASS = new RuleIdCache();

    /** A loop, since a regular expression is slow at start-up, when every rule is asked. */
    @Override
    protected String computeValue(Class<?> rule) {
        StringBuilder id = new StringBuilder();
        boolean inWord = false;
        for (char letter : rule.getSimpleName().toCharArray()) {
            boolean lowerCase = letter >= 'a';
            if (inWord && !lowerCase) {
                id.append('-');
            }
            id.append(Character.toLowerCase(letter));
            inWord = lowerCase;
        }
        return id.toString();
    }
}
