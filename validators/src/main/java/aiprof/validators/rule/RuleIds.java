package aiprof.validators.rule;

import java.util.Locale;
import java.util.regex.Pattern;

/** The id that each rule's class name gives. It is cached, since it is asked for with every profile. */
final class RuleIds extends ClassValue<String> {
    static final RuleIds BY_CLASS = new RuleIds();
    private static final Pattern WORD_START = Pattern.compile("(?<=[a-z])(?=[A-Z\\d])");

    @Override
    protected String computeValue(Class<?> rule) {
        return WORD_START.matcher(rule.getSimpleName()).replaceAll("-").toLowerCase(Locale.ROOT);
    }
}
