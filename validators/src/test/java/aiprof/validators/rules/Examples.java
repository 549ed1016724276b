package aiprof.validators.rules;

import aiprof.model.format.binary.OniWriter;
import aiprof.model.format.shape.ProfileExtractor;
import aiprof.model.format.xml.XmlReader;
import aiprof.model.workspace.Workspace;
import aiprof.validators.finding.Finding;
import aiprof.validators.policy.Project;
import aiprof.validators.policy.RuleSelection;
import aiprof.validators.rule.RuleExample;
import aiprof.validators.runner.ProjectValidator;
import java.io.IOException;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.List;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/** Runs the files of a page's example, or of a case. */
final class Examples {
    private static final Pattern REPEAT =
            Pattern.compile("(?m)^(.*\\n) *<!-- the line above, (\\d+) times in all -->\\n");

    private static final Pattern COMPILED = Pattern.compile("<!-- compiled(?:, and cut to (\\d+) bytes)? -->");

    private static final Pattern COPIES = Pattern.compile("<!-- (\\d+) such files -->");

    private Examples() {}

    /** A page shows a binary file as its XML, under a comment that says so. */
    private static byte[] bytesOf(RuleExample file) {
        byte[] text = textOf(file).getBytes(StandardCharsets.UTF_8);
        Matcher compiled = COMPILED.matcher(file.text());
        if (!compiled.lookingAt()) {
            return text;
        }
        String name = file.path().replaceAll(".*/|\\.oni$", "");
        byte[] binary = OniWriter.compile(
                ProfileExtractor.read(name, XmlReader.read(file.path(), text, ProfileExtractor::isOniTag)));
        return compiled.group(1) == null ? binary : Arrays.copyOf(binary, Integer.parseInt(compiled.group(1)));
    }

    /** The file's text, with each line that a comment repeats written out. */
    static String textOf(RuleExample file) {
        return REPEAT.matcher(file.text())
                .replaceAll(
                        repeat -> Matcher.quoteReplacement(repeat.group(1).repeat(Integer.parseInt(repeat.group(2)))));
    }

    /** Writes the files to an empty folder, and loads them as if each at the top had been named. */
    static Workspace load(List<RuleExample> files, Path folder) throws IOException {
        for (RuleExample file : files) {
            Path path = folder.resolve(file.path());
            Files.createDirectories(path.getParent());
            Files.write(path, bytesOf(file));
            Matcher copies = COPIES.matcher(file.text());
            int count = copies.lookingAt() ? Integer.parseInt(copies.group(1)) : 1;
            for (int copy = 1; copy < count; copy++) {
                Files.write(folder.resolve(file.path().replace(".xml", copy + ".xml")), bytesOf(file));
            }
        }
        return Workspace.load(tops(files, false, folder), tops(files, true, folder));
    }

    /** What a check finds, but for the one error that every fragment gets. */
    static List<Finding> findings(Workspace workspace, String rule) {
        return new ProjectValidator(new RuleSelection(Project.NONE, List.of(), List.of()), true)
                .check(workspace).findings().stream()
                        .filter(finding ->
                                finding.rule().equals(rule) || !finding.rule().equals("missing-fields"))
                        .toList();
    }

    private static List<Path> tops(List<RuleExample> files, boolean base, Path folder) {
        return files.stream()
                .filter(file -> file.isBase() == base)
                .map(file -> folder.resolve(Path.of(file.path()).getName(0)))
                .distinct()
                .toList();
    }
}
