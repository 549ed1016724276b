package aiprof.model.workspace.input;

import java.util.Optional;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/** A numbered package. If two ship the same file, the higher one wins. */
public record ModPackage(int number, String name) implements Comparable<ModPackage> {
    private static final int DIGITS = 5;
    private static final Pattern NAME = Pattern.compile("(\\d{5}(?!\\d).*?)(?:\\.zip!)?", Pattern.CASE_INSENSITIVE);

    /** The package that a folder or a zip is, if its name begins with five digits. */
    public static Optional<ModPackage> named(String folder) {
        if (folder.length() < DIGITS || !Character.isDigit(folder.charAt(0))) {
            return Optional.empty();
        }
        Matcher name = NAME.matcher(folder);
        return name.matches()
                ? Optional.of(new ModPackage(Integer.parseInt(folder.substring(0, DIGITS)), name.group(1)))
                : Optional.empty();
    }

    @Override
    public int compareTo(ModPackage other) {
        return number == other.number ? name.compareTo(other.name) : Integer.compare(number, other.number);
    }

    @Override
    public String toString() {
        return name;
    }
}
