package aiprof.model.format.xml;

import aiprof.model.source.EnglishWords;
import aiprof.model.source.Fix;
import aiprof.model.source.ReadProblem;
import aiprof.model.source.ReadProblemKind;
import aiprof.model.source.SourceRange;
import aiprof.model.source.TextEdit;
import java.util.List;
import java.util.Optional;
import java.util.regex.Pattern;

/** Repairs no-break spaces in indentation copied from a web page. XML treats them as text. */
final class NoBreakSpaceRepair {
    private static final char NO_BREAK = '\u00A0';
    private static final Pattern INDENTATION = Pattern.compile("(?m)^[ \\t]*+\u00A0[ \\t\u00A0]*+(?=<|$)");

    private NoBreakSpaceRepair() {}

    /** Replaces them with plain spaces in an otherwise unrepaired copy, and reports a single problem. */
    static Optional<ReadProblem> mend(RepairedText copy) {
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
        SourceRange first = copy.origin(edits.get(0).start(), edits.get(0).end() + 1);
        copy.apply(new TextEdit(0, copy.text().length(), TextEdit.apply(copy.text(), edits)));
        return Optional.of(ReadProblem.of(
                        ReadProblemKind.MALFORMED_XML,
                        first,
                        "The indentation of " + EnglishWords.count(edits.size(), "line")
                                + " has no-break spaces, as text from a web page does. OniSplit rejects the file.",
                        "Indent with plain spaces.")
                .with(new Fix("Indent with plain spaces", true, copy.file(), inFile)));
    }
}
