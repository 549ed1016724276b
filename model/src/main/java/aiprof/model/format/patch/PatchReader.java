package aiprof.model.format.patch;

import aiprof.model.field.SourceElement;
import aiprof.model.format.xml.XmlDocument;
import aiprof.model.format.xml.XmlReader;
import aiprof.model.source.EnglishWords;
import aiprof.model.source.Fix;
import aiprof.model.source.ReadProblem;
import aiprof.model.source.ReadProblemKind;
import aiprof.model.source.SourceFile;
import aiprof.model.source.SourceRange;
import aiprof.model.source.SpellingSuggester;
import aiprof.model.source.TextEdit;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;

/** Reads a patch line by line, as XmlTools does, and recovers from errors by assuming the intended text. */
final class PatchReader {
    static final String HEADER = "@XML_TOOLS";
    private static final String ADD = "@ADD_INSIDE_NODES";
    private static final String REMOVE = "@REMOVE_NODES";
    private static final String COMMAND = "@COMMAND";
    private static final String SCRIPT = "@CUSTOM_CODE";
    private static final List<String> NAMES = List.of(HEADER, ADD, REMOVE, COMMAND, SCRIPT);
    private static final String WRITE_HEADER = "Make the first line: @XML_TOOLS Version \"2.0\"";
    private static final int MOST_LINES = 200_000;
    private static final int MOST_DIRECTIVES = 5_000;

    private final SourceFile file;
    private final List<PatchDirective> directives = new ArrayList<>();
    private final List<ReadProblem> problems = new ArrayList<>();
    private int line;

    PatchReader(SourceFile file) {
        this.file = file;
    }

    static boolean isDirective(String text) {
        return NAMES.stream().anyMatch(text::startsWith);
    }

    static SourceRange lineOf(SourceFile file, int line) {
        return new SourceRange(file, file.lineStart(line), file.lineEnd(line));
    }

    Patch read() {
        if (file.lineCount() > MOST_LINES) {
            return tooLong();
        }
        int header = readHeader();
        for (line = 1; line <= file.lineCount(); line++) {
            SourceRange range = lineOf(file, line);
            String text = range.text();
            if (isDirective(text) && !text.startsWith(HEADER)) {
                if (line < header) {
                    ignored(
                            range,
                            "XmlTools silently skips this directive, since it stands before @XML_TOOLS.",
                            WRITE_HEADER,
                            null);
                }
                readDirective(range, text);
            } else if (!isDirective(text) && line != header) {
                checkIgnored(range);
            }
            if (directives.size() + problems.size() > MOST_DIRECTIVES) {
                return tooLong();
            }
        }
        return new Patch(file, directives, problems);
    }

    private Patch tooLong() {
        String message =
                "This patch is past the limit of " + MOST_DIRECTIVES + " directives or " + MOST_LINES + " lines.";
        return new Patch(
                file,
                List.of(),
                List.of(ReadProblem.of(
                        ReadProblemKind.UNREADABLE_FILE,
                        SourceRange.startOf(file),
                        message,
                        "Ship the whole file instead.")));
    }

    /** Returns the header's line; 0 where there is none. */
    private int readHeader() {
        for (int number = 1; number <= file.lineCount(); number++) {
            SourceRange range = lineOf(file, number);
            if (range.text().startsWith(HEADER)) {
                if (!new PatchDirectiveParameters(range.text())
                        .get("Version")
                        .orElse("")
                        .startsWith("2.0")) {
                    problems.add(PatchDirectiveException.syntax(
                                    "@XML_TOOLS needs a Version that begins with 2.0.", WRITE_HEADER)
                            .at(range));
                }
                return number;
            }
        }
        boolean misspelt = IntStream.rangeClosed(1, file.lineCount())
                .anyMatch(number -> meantDirective(lineOf(file, number).text()).equals(Optional.of(HEADER)));
        if (!misspelt) {
            ignored(
                    lineOf(file, 1),
                    "This patch has no @XML_TOOLS line, so XmlTools runs none of it.",
                    WRITE_HEADER,
                    null);
        }
        return 0;
    }

    private void readDirective(SourceRange range, String text) {
        PatchDirectiveParameters parameters = new PatchDirectiveParameters(text);
        String files = parameters.get("Files").orElse("");
        try {
            if (text.startsWith(ADD)) {
                List<SourceElement> elements = readElements();
                PatchElementSelector selector = PatchElementSelector.of(parameters);
                if (!elements.isEmpty()) {
                    directives.add(new PatchDirective(range, files, new PatchDirective.Add(selector, elements)));
                }
            } else if (text.startsWith(REMOVE)) {
                directives.add(new PatchDirective(
                        range, files, new PatchDirective.Remove(PatchElementSelector.of(parameters))));
            } else if (text.startsWith(COMMAND)) {
                // XmlTools ignores a command's Files.
                PatchCommandParser parser = PatchCommandParser.of(parameters);
                directives.add(new PatchDirective(
                        range,
                        parser.files().orElse(""),
                        new PatchDirective.Command(parser.selector(), parser.operation())));
            } else {
                readBlock("code");
                directives.add(new PatchDirective(range, files, new PatchDirective.Script()));
            }
        } catch (PatchDirectiveException fault) {
            problems.add(fault.at(range));
        }
    }

    private List<SourceElement> readElements() {
        SourceRange directive = lineOf(file, line);
        PatchTextBlock block = readBlock("xml");
        if (block.content().text().isBlank()) {
            if (block.problem().isEmpty()) {
                ignored(
                        directive,
                        "This directive's <xml> block is empty, so it adds nothing.",
                        "Put the new elements between <xml> and </xml>.",
                        null);
            }
            return List.of();
        }
        XmlDocument document = XmlReader.read(block.content(), tag -> true);
        problems.addAll(document.problems());
        return document.roots();
    }

    private PatchTextBlock readBlock(String tag) {
        PatchTextBlock block = PatchTextBlock.after(file, line, tag);
        block.problem().ifPresent(problems::add);
        line = block.lastLine();
        return block;
    }

    private void checkIgnored(SourceRange range) {
        String text = range.text();
        Optional<String> meant = meantDirective(text);
        String word = firstWord(text);
        if (meant.isPresent()) {
            int end = range.start() + text.indexOf(word) + word.length();
            String fault = word.startsWith(meant.get()) ? "is indented" : "is not a directive";
            Fix fix = new Fix(
                    "Begin the line with " + meant.get(),
                    false,
                    file,
                    List.of(new TextEdit(range.start(), end, meant.get())));
            ignored(
                    range,
                    EnglishWords.quote(word) + " " + fault + ", so XmlTools silently ignores this line.",
                    "Write " + meant.get() + " at the very start of the line.",
                    fix);
            skipBlock(meant.get());
        } else if (word.startsWith("@")) {
            ignored(
                    range,
                    EnglishWords.quote(word) + " is not a directive, so XmlTools silently ignores this line.",
                    "Write " + EnglishWords.list(NAMES.subList(1, NAMES.size()), "or") + ".",
                    null);
        } else if (text.startsWith("<<<<<<< ")) {
            ignored(
                    range,
                    "Git marked a merge conflict here, which is not resolved. XmlTools ignores the marks, and runs both versions.",
                    "Keep one version, and delete the marks.",
                    null);
        } else if (text.startsWith("<xml>")
                && (problems.isEmpty()
                        || problems.get(problems.size() - 1).origin().line() != line - 1)) {
            ignored(
                    range,
                    "No @ADD_INSIDE_NODES stands before this block, so XmlTools silently ignores it.",
                    "Add the directive, or join the block to the one before it.",
                    null);
        }
    }

    private void skipBlock(String directive) {
        if (directive.equals(ADD) || directive.equals(SCRIPT)) {
            line = PatchTextBlock.after(file, line, directive.equals(ADD) ? "xml" : "code")
                    .lastLine();
        }
    }

    private static Optional<String> meantDirective(String text) {
        String word = firstWord(text);
        if (word.startsWith("@")) {
            return NAMES.stream().filter(word::startsWith).findFirst().or(() -> SpellingSuggester.nearest(word, NAMES));
        }
        return Optional.of("@" + word).filter(NAMES::contains);
    }

    private static String firstWord(String text) {
        return text.strip().split("\\s", 2)[0];
    }

    private void ignored(SourceRange range, String message, String help, @Nullable Fix fix) {
        problems.add(ReadProblem.of(ReadProblemKind.PATCH_LINE_IGNORED, range, message, help)
                .with(fix));
    }
}
