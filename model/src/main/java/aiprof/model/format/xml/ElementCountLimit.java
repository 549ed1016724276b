package aiprof.model.format.xml;

import aiprof.model.source.ReadProblem;
import aiprof.model.source.ReadProblemKind;
import aiprof.model.source.SourceFile;
import aiprof.model.source.SourceRange;
import java.util.List;
import javax.xml.stream.XMLStreamException;
import javax.xml.stream.XMLStreamReader;

/** Counts a file's elements and attributes. A file of tiny ones would take fifty times its size in memory. */
final class ElementCountLimit {
    private static final int MOST = 500_000;

    private final List<ReadProblem> problems;
    private final SourceFile file;
    private int spent;

    ElementCountLimit(SourceFile file, List<ReadProblem> problems) {
        this.file = file;
        this.problems = problems;
    }

    /** Counts the current token. Over the limit, reports a problem and stops the parser. */
    void spend(XMLStreamReader reader) throws XMLStreamException {
        if (!reader.isStartElement()) {
            return;
        }
        spent += 1 + reader.getAttributeCount();
        if (spent > MOST) {
            String message = "This file cannot be read: it has more than " + MOST + " elements and attributes.";
            problems.add(ReadProblem.of(ReadProblemKind.UNREADABLE_FILE, SourceRange.startOf(file), message, ""));
            throw new XMLStreamException(message);
        }
    }
}
