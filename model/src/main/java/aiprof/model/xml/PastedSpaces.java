package aiprof.model.xml;

import aiprof.model.source.Fix;
import aiprof.model.source.Origin;
import aiprof.model.source.Problem;
import aiprof.model.source.ProblemKind;
import aiprof.model.source.TextEdit;
import aiprof.model.source.Words;
import java.util.List;
import java.util.Optional;
import java.util.regex.Pattern;

/** Repairs no-break spaces in indentation copied from a web page. XML treats them as text. */
final class PastedSpaces {
    private static final char NO_BREAK = '\u00A0';
    private static final Pattern INDENTATION = Pattern.compile("(?m)^[ \\t]*+\u00A0[ \\t\u00A0]*+(?=<|$)");

    private PastedSpaces() {}

    /** Replaces them with plain spaces in an otherwise unrepaired copy, and reports a single problem. */
    static Optional<Problem> mend(RepairedText copy) {
        if (copy.text().indexOf(NO_BREAK) < 0) {
            return Optional.empty();
        }
        List<TextEdit> edits = INDENTATION
                .matcher(copy.text())
                .results()
                .map(indent -> new TextEdit(
                        indent.start(), indent.end(), indent.group().replace(NO_BREAK, ' ')))
                .toList();
        if (edits.isEmpty()) {
            return Optional.empty();
        }
        List<TextEdit> inFile = edits.stream()
                .map(edit -> TextEdit.replace(copy.origin(edit.start(), edit.end()), edit.replacement()))
                .toList();
        Origin first = copy.origin(edits.get(0).start(), edits.get(0).end() + 1);
        copy.apply(new TextEdit(0, copy.text().length(), TextEdit.apply(copy.text(), edits)));
        return Optional.of(Problem.of(
                        ProblemKind.MALFORMED_XML,
                        first,
                        "The indentation of " + Words.count(edits.size(), "line")
                                + " has no-break spaces, as text from a web page does. OniSplit rejects the file.",
                        "Indent with plain spaces.")
                .with(new Fix("Indent with plain spaces", true, copy.file(), inFile)));
    }
}
