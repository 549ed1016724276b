package aiprof.model.xml;

import aiprof.model.source.Origin;
import aiprof.model.source.Problem;
import aiprof.model.source.ProblemKind;
import aiprof.model.source.SourceFile;
import java.util.List;
import javax.xml.stream.XMLStreamException;
import javax.xml.stream.XMLStreamReader;

/** Counts a file's elements and attributes. A file of tiny ones would take fifty times its size in memory. */
final class ElementBudget {
    private static final int MOST = 500_000;

    private final List<Problem> problems;
    private final SourceFile file;
    private int spent;

    ElementBudget(SourceFile file, List<Problem> problems) {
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
            problems.add(Problem.of(ProblemKind.UNREADABLE_FILE, Origin.startOf(file), message, ""));
            throw new XMLStreamException(message);
        }
    }
}
