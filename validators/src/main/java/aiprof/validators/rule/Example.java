package aiprof.validators.rule;

import java.util.List;
import java.util.regex.Pattern;

/** One file of an example. A path that begins with {@code base/} is the game's, and any other the mod's. */
public record Example(String path, String text) {
    private static final Pattern BLOCK =
            Pattern.compile("^```\\w+ ([^\\n]+)\\n(.*?)^```$", Pattern.MULTILINE | Pattern.DOTALL);

    /** The fenced blocks of some Markdown that name a file after their language. */
    public static List<Example> in(String markdown) {
        return BLOCK.matcher(markdown)
                .results()
                .map(block -> new Example(block.group(1), block.group(2)))
                .toList();
    }

    public boolean isBase() {
        return path.startsWith("base/");
    }
}
