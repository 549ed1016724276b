package aiprof.cli.docs;

import java.util.List;
import java.util.regex.Pattern;

/** Splits a command line into words, as a shell would where each quote holds a whole word. */
public final class ShellWords {
    private static final Pattern WORD = Pattern.compile("'[^']*'|\"[^\"]*\"|\\S+");

    private ShellWords() {}

    public static List<String> of(String line) {
        return WORD.matcher(line)
                .results()
                .map(word -> word.group().replaceFirst("^(['\"])(.*)\\1$", "$2"))
                .toList();
    }
}
