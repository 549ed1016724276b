package aiprof.validators.rule;

import java.util.List;
import java.util.regex.Pattern;

/** One file of a rule's example. Paths that begin with {@code base/} belong to the base game, others to the mod. */
public record RuleExample(String path, String text) {
    private static final Pattern BLOCK =
            Pattern.compile("^```\\w+ ([^\\n]+)\\n(.*?)^```$", Pattern.MULTILINE | Pattern.DOTALL);

    /** Extracts the fenced Markdown code blocks that give a file name after their language. */
    public static List<RuleExample> in(String markdown) {
        return BLOCK.matcher(markdown)
                .results()
                .map(block -> new RuleExample(block.group(1), block.group(2)))
                .toList();
    }

    public boolean isBase() {
        return path.startsWith("base/");
    }
}
