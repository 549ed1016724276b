package aiprof.model.format.modinfo;

import aiprof.model.source.EnglishWords;
import aiprof.model.source.ReadProblem;
import aiprof.model.source.ReadProblemKind;
import aiprof.model.source.SourceFile;
import aiprof.model.source.SourceRange;
import aiprof.model.source.SpellingSuggester;
import java.util.ArrayList;
import java.util.Collections;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Optional;
import java.util.regex.Pattern;
import java.util.stream.Stream;

/** A package's metadata, in {@code Key -> value} lines. */
public final class ModInfo {
    private static final String ARROW = "->";
    private static final List<String> KEYS = List.of(
            "AEInstallVersion",
            "NameOfMod",
            "ModVersion",
            "Creator",
            "Readme",
            "DependsOn",
            "IncompatibleWith",
            "HasBSL",
            "UnlockLevel");
    private static final Pattern PACKAGE_NUMBER = Pattern.compile("\\d{1,5}");
    private static final int MOST_LINES = 1_000;
    private static final int LONGEST_LIST = 2_000;

    private final Map<String, SourceRange> seen = new HashMap<>();
    private final Map<Integer, SourceRange> dependsOn = new LinkedHashMap<>();
    private final Map<Integer, SourceRange> incompatibleWith = new LinkedHashMap<>();
    private final List<ReadProblem> problems = new ArrayList<>();

    private boolean addsScripts;

    private ModInfo() {}

    public static ModInfo read(SourceFile file) {
        ModInfo info = new ModInfo();
        if (file.lineCount() > MOST_LINES) {
            info.report(
                    SourceRange.startOf(file),
                    "This file is past the limit of " + MOST_LINES + " lines.",
                    "Keep one line for each key.");
            return info;
        }
        for (int line = 1; line <= file.lineCount(); line++) {
            info.readLine(new SourceRange(file, file.lineStart(line), file.lineEnd(line)));
        }
        info.incompatibleWith.forEach((number, range) -> {
            if (info.dependsOn.containsKey(number)) {
                info.report(
                        range,
                        "Package " + label(number)
                                + " is in both DependsOn and IncompatibleWith, so this one can never be installed.",
                        "Remove it from one of them.");
            }
        });
        return info;
    }

    /** Formats a package number as in its folder name. */
    public static String label(int number) {
        return String.format(Locale.ROOT, "%05d", number);
    }

    /** The numbers of the packages that it needs, each with its line. */
    public Map<Integer, SourceRange> dependsOn() {
        return Collections.unmodifiableMap(dependsOn);
    }

    public Map<Integer, SourceRange> incompatibleWith() {
        return Collections.unmodifiableMap(incompatibleWith);
    }

    /** Whether its scripts are added to a level's others, instead of being a scenario that excludes them. */
    public boolean addsScripts() {
        return addsScripts;
    }

    public List<ReadProblem> problems() {
        return Collections.unmodifiableList(problems);
    }

    private void readLine(SourceRange line) {
        String text = line.text().strip();
        int arrow = text.indexOf(ARROW);
        if (text.isEmpty() || text.startsWith("//") || text.startsWith("#")) {
            return;
        }
        if (arrow < 0) {
            report(
                    line,
                    "This line has no " + ARROW + ", so the installer ignores it.",
                    "Write Key -> value. Keep Readme on one line, with \\n where it should break.");
            return;
        }
        String typed = text.substring(0, arrow).strip();
        Optional<String> key = SpellingSuggester.nearest(typed, KEYS);
        if (key.isEmpty()) {
            return;
        }
        if (!key.get().equalsIgnoreCase(typed)) {
            report(
                    line,
                    "The installer does not know the key " + EnglishWords.quote(typed) + ", and ignores this line.",
                    SpellingSuggester.didYouMean(key.get()));
        } else if (seen.putIfAbsent(key.get(), line) != null) {
            report(
                    line,
                    key.get() + " is given twice.",
                    "Keep one line. Separate several package numbers with commas.");
        }
        readValue(key.get(), text.substring(arrow + ARROW.length()).strip(), line);
    }

    private void readValue(String key, String value, SourceRange line) {
        addsScripts |= key.equals("HasBSL") && value.equalsIgnoreCase("Addon");
        switch (key) {
            case "DependsOn" -> readPackages(key, value, line, dependsOn);
            case "IncompatibleWith" -> readPackages(key, value, line, incompatibleWith);
            case "AEInstallVersion" -> require(value.matches("1\\.[01]|2(\\.0)?"), key, value, line, "Write 2.0.");
            case "HasBSL" -> require(value.matches("(?i)yes|no|addon|"), key, value, line, "Write Yes, Addon or No.");
            case "UnlockLevel" -> require(value.matches("[\\d, ]*"), key, value, line, "Write the level's number.");
            default -> {}
        }
    }

    private void readPackages(String key, String value, SourceRange line, Map<Integer, SourceRange> numbers) {
        List<String> items = value.length() > LONGEST_LIST
                ? List.of(value)
                : Stream.of(value.split(","))
                        .map(String::strip)
                        .filter(item -> !item.isEmpty())
                        .toList();
        require(
                items.stream().allMatch(PACKAGE_NUMBER.asMatchPredicate()),
                key,
                value,
                line,
                "Write the packages' five-digit numbers alone, with commas between them.");
        items.stream()
                .filter(PACKAGE_NUMBER.asMatchPredicate())
                .forEach(item -> numbers.putIfAbsent(Integer.valueOf(item), line));
    }

    private void require(boolean valid, String key, String value, SourceRange line, String help) {
        if (!valid) {
            report(line, EnglishWords.quote(value) + " is not a value that " + key + " can have.", help);
        }
    }

    private void report(SourceRange range, String message, String help) {
        problems.add(ReadProblem.of(ReadProblemKind.BAD_MOD_INFO, range, message, help));
    }
}
