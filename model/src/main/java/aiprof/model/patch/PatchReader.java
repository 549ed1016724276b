package aiprof.model.patch;

import aiprof.model.source.Fix;
import aiprof.model.source.Origin;
import aiprof.model.source.Problem;
import aiprof.model.source.ProblemKind;
import aiprof.model.source.SourceFile;
import aiprof.model.source.Spelling;
import aiprof.model.source.TextEdit;
import aiprof.model.source.Words;
import aiprof.model.tree.Element;
import aiprof.model.xml.XmlDocument;
import aiprof.model.xml.XmlReader;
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
    private final List<Directive> directives = new ArrayList<>();
    private final List<Problem> problems = new ArrayList<>();
    private int line;

    PatchReader(SourceFile file) {
        this.file = file;
    }

    static boolean isDirective(String text) {
        return NAMES.stream().anyMatch(text::startsWith);
    }

    static Origin lineOf(SourceFile file, int line) {
        return new Origin(file, file.lineStart(line), file.lineEnd(line));
    }

    Patch read() {
        if (file.lineCount() > MOST_LINES) {
            return tooLong();
        }
        int header = readHeader();
        for (line = 1; line <= file.lineCount(); line++) {
            Origin origin = lineOf(file, line);
            String text = origin.text();
            if (isDirective(text) && !text.startsWith(HEADER)) {
                if (line < header) {
                    ignored(
                            origin,
                            "XmlTools silently skips this directive, since it stands before @XML_TOOLS.",
                            WRITE_HEADER,
                            null);
                }
                readDirective(origin, text);
            } else if (!isDirective(text) && line != header) {
                checkIgnored(origin);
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
                List.of(Problem.of(
                        ProblemKind.UNREADABLE_FILE, Origin.startOf(file), message, "Ship the whole file instead.")));
    }

    /** Returns the header's line; 0 where there is none. */
    private int readHeader() {
        for (int number = 1; number <= file.lineCount(); number++) {
            Origin origin = lineOf(file, number);
            if (origin.text().startsWith(HEADER)) {
                if (!new Parameters(origin.text()).get("Version").orElse("").startsWith("2.0")) {
                    problems.add(PatchFault.syntax("@XML_TOOLS needs a Version that begins with 2.0.", WRITE_HEADER)
                            .at(origin));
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

    private void readDirective(Origin origin, String text) {
        Parameters parameters = new Parameters(text);
        String files = parameters.get("Files").orElse("");
        try {
            if (text.startsWith(ADD)) {
                List<Element> elements = readElements();
                Selector selector = Selector.of(parameters);
                if (!elements.isEmpty()) {
                    directives.add(new Directive(origin, files, new Directive.Add(selector, elements)));
                }
            } else if (text.startsWith(REMOVE)) {
                directives.add(new Directive(origin, files, new Directive.Remove(Selector.of(parameters))));
            } else if (text.startsWith(COMMAND)) {
                Options options = Options.of(parameters);
                directives.add(new Directive(
                        origin,
                        options.files().orElse(files),
                        new Directive.Command(options.selector(), options.operation())));
            } else {
                readBlock("code");
                directives.add(new Directive(origin, files, new Directive.Script()));
            }
        } catch (PatchFault fault) {
            problems.add(fault.at(origin));
        }
    }

    private List<Element> readElements() {
        Origin directive = lineOf(file, line);
        Block block = readBlock("xml");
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

    private Block readBlock(String tag) {
        Block block = Block.after(file, line, tag);
        block.problem().ifPresent(problems::add);
        line = block.lastLine();
        return block;
    }

    private void checkIgnored(Origin origin) {
        String text = origin.text();
        Optional<String> meant = meantDirective(text);
        String word = firstWord(text);
        if (meant.isPresent()) {
            int end = origin.start() + text.indexOf(word) + word.length();
            String fault = word.startsWith(meant.get()) ? "is indented" : "is not a directive";
            Fix fix = new Fix(
                    "Begin the line with " + meant.get(),
                    false,
                    file,
                    List.of(new TextEdit(origin.start(), end, meant.get())));
            ignored(
                    origin,
                    Words.quote(word) + " " + fault + ", so XmlTools silently ignores this line.",
                    "Write " + meant.get() + " at the very start of the line.",
                    fix);
            skipBlock(meant.get());
        } else if (word.startsWith("@")) {
            ignored(
                    origin,
                    Words.quote(word) + " is not a directive, so XmlTools silently ignores this line.",
                    "Write " + Words.list(NAMES.subList(1, NAMES.size()), "or") + ".",
                    null);
        } else if (text.startsWith("<xml>")
                && (problems.isEmpty()
                        || problems.get(problems.size() - 1).origin().line() != line - 1)) {
            ignored(
                    origin,
                    "No @ADD_INSIDE_NODES stands before this block, so XmlTools silently ignores it.",
                    "Add the directive, or join the block to the one before it.",
                    null);
        }
    }

    private void skipBlock(String directive) {
        if (directive.equals(ADD) || directive.equals(SCRIPT)) {
            line = Block.after(file, line, directive.equals(ADD) ? "xml" : "code")
                    .lastLine();
        }
    }

    private static Optional<String> meantDirective(String text) {
        String word = firstWord(text);
        if (word.startsWith("@")) {
            return NAMES.stream().filter(word::startsWith).findFirst().or(() -> Spelling.nearest(word, NAMES));
        }
        return Optional.of("@" + word).filter(NAMES::contains);
    }

    private static String firstWord(String text) {
        return text.strip().split("\\s", 2)[0];
    }

    private void ignored(Origin origin, String message, String help, @Nullable Fix fix) {
        problems.add(Problem.of(ProblemKind.PATCH_LINE_IGNORED, origin, message, help)
                .with(fix));
    }
}
