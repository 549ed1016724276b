package aiprof.model.format.patch;

import aiprof.model.source.EnglishWords;
import java.util.List;
import java.util.Locale;
import java.util.Optional;

/** The {@code Name "value"} pairs of a directive's line. There are no escapes. */
record PatchDirectiveParameters(String line) {
    Optional<String> get(String name) {
        int at = line.indexOf(" " + name + " ");
        int open = at < 0 ? -1 : line.indexOf('"', at);
        int close = open < 0 ? -1 : line.indexOf('"', open + 1);
        return close < 0 ? Optional.empty() : Optional.of(line.substring(open + 1, close));
    }

    /** Throws if double quotes inside the value end it early. */
    Optional<String> whole(String name) throws PatchDirectiveException {
        Optional<String> value = get(name);
        if (value.isPresent()) {
            int after = line.indexOf('"', line.indexOf(" " + name + " "))
                    + value.get().length()
                    + 2;
            if (after < line.length() && !Character.isWhitespace(line.charAt(after)) && line.indexOf('"', after) >= 0) {
                throw PatchDirectiveException.syntax(
                        name + " ends at its first double quote, so it is only " + EnglishWords.quote(value.get())
                                + ".",
                        "Use single quotes inside the value.");
            }
        }
        return value;
    }

    /** Help text for a missing parameter. */
    String helpFor(List<String> names) {
        String lowerCase = line.toLowerCase(Locale.ROOT);
        return names.stream()
                .filter(name -> lowerCase.contains(name.toLowerCase(Locale.ROOT)))
                .findFirst()
                .map(
                        name -> "Write " + name
                                + " \"...\" in exactly this letter case, with a space on each side of the name and plain double quotes, all on one line.")
                .orElse("Add "
                        + EnglishWords.list(
                                names.stream().map(name -> name + " \"...\"").toList(), "or") + ".");
    }
}
