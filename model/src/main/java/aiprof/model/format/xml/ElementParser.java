package aiprof.model.format.xml;

import aiprof.model.field.ElementContentKind;
import aiprof.model.field.ElementPosition;
import aiprof.model.field.Field;
import aiprof.model.field.SourceElement;
import aiprof.model.source.ReadProblem;
import aiprof.model.source.ReadProblemKind;
import aiprof.model.source.SourceFile;
import aiprof.model.source.SourceRange;
import aiprof.model.source.XmlScanner;
import java.io.StringReader;
import java.util.ArrayList;
import java.util.List;
import java.util.Objects;
import java.util.function.Predicate;
import javax.xml.stream.XMLStreamConstants;
import javax.xml.stream.XMLStreamException;
import javax.xml.stream.XMLStreamReader;
import org.codehaus.stax2.XMLStreamReader2;
import org.jspecify.annotations.Nullable;

/** One pass of the parser over a text, which builds its elements or stops at the first syntax error. */
final class ElementParser {
    private static final String DOCUMENT_ROOT = "Oni";
    private static final int DEPTH_OF_FIELDS = 3;

    private final RepairedXmlText copy;
    private final Predicate<String> isOurs;
    private final @Nullable Field skimmed;
    private final List<ReadProblem> problems = new ArrayList<>();
    private final Open top = new Open("", List.of(), 0, 0, null);
    private Open current = top;
    private int readUpTo;
    private boolean foreign;
    private final ElementCountLimit budget;

    /** If {@code skimmed} is given, the rows of its series are read as numbers, without elements. */
    ElementParser(RepairedXmlText copy, Predicate<String> isOurs, @Nullable Field skimmed) {
        this.skimmed = skimmed;
        this.copy = copy;
        this.isOurs = isOurs;
        this.budget = new ElementCountLimit(copy.file(), problems);
    }

    List<SourceElement> roots() {
        return top.children;
    }

    List<ReadProblem> problems() {
        return problems;
    }

    boolean isForeign() {
        return foreign;
    }

    @Nullable
    XmlSyntaxError parse() {
        try {
            XMLStreamReader2 reader =
                    (XMLStreamReader2) WoodstoxFactory.DOCUMENTS.createXMLStreamReader(new StringReader(copy.text()));
            if (!advanceToRoot(reader)) {
                return null;
            }
            if (reader.getLocalName().equals(DOCUMENT_ROOT)) {
                readDocument(reader);
            } else {
                readFragment();
            }
            reader.close();
            return null;
        } catch (XMLStreamException e) {
            int offset = e.getLocation() == null ? readUpTo : e.getLocation().getCharacterOffset() + 1;
            List<XmlSyntaxError.OpenTag> open = new ArrayList<>();
            for (Open tag = current; tag.parent != null; tag = tag.parent) {
                open.add(new XmlSyntaxError.OpenTag(tag.name, tag.start, tag.contentStart, !tag.children.isEmpty()));
            }
            return new XmlSyntaxError(WoodstoxFactory.reason(e), readUpTo, Math.max(offset, readUpTo), open);
        }
    }

    private boolean advanceToRoot(XMLStreamReader2 reader) throws XMLStreamException {
        readUpTo = endOfToken(reader);
        while (reader.next() != XMLStreamConstants.START_ELEMENT) {
            readUpTo = endOfToken(reader);
            if (reader.getEventType() == XMLStreamConstants.DTD) {
                SourceRange doctype = copy.origin(startOfToken(reader), readUpTo);
                problems.add(ReadProblem.of(
                        ReadProblemKind.MALFORMED_XML,
                        doctype,
                        "The file has a DOCTYPE.",
                        ReadProblem.REJECTED,
                        "Delete the DOCTYPE."));
            }
        }
        foreign = !isOurs.test(reader.getLocalName());
        return !foreign;
    }

    /** OniSplit reads no further than the end of the root, so neither does the parser. */
    private void readDocument(XMLStreamReader2 reader) throws XMLStreamException {
        take(reader);
        while (current != top) {
            reader.next();
            take(reader);
        }
        String text = copy.text();
        int rest = XmlScanner.skipAsides(text, readUpTo);
        if (rest < text.length()) {
            boolean elements = text.indexOf('<', rest) >= 0;
            problems.add(ReadProblem.of(
                    elements ? ReadProblemKind.BAD_ENVELOPE : ReadProblemKind.WORKS_BY_LUCK,
                    copy.origin(rest, text.length()),
                    "OniSplit stops at </Oni>, and silently ignores " + (elements ? "the elements" : "the text")
                            + " after it.",
                    elements ? "Move what you need inside the first <Oni>, and delete the rest." : "Delete it."));
        }
    }

    private void readFragment() throws XMLStreamException {
        XMLStreamReader2 reader =
                (XMLStreamReader2) WoodstoxFactory.FRAGMENTS.createXMLStreamReader(new StringReader(copy.text()));
        while (reader.next() != XMLStreamConstants.END_DOCUMENT) {
            take(reader);
        }
    }

    private void take(XMLStreamReader2 reader) throws XMLStreamException {
        budget.spend(reader);
        int end = endOfToken(reader);
        if (copy.text().startsWith("<![", readUpTo)) {
            int dataEnd = XmlScanner.tokenAt(copy.text(), readUpTo).end();
            current.characterData = place(readUpTo, dataEnd, dataEnd, dataEnd);
        }
        switch (reader.getEventType()) {
            case XMLStreamConstants.START_ELEMENT -> {
                int start = startOfToken(reader);
                keepStrayText();
                List<SourceElement.Attribute> attributes = attributes(reader, start, end);
                Field series = seriesAt(reader);
                if (series == null) {
                    current = new Open(reader.getLocalName(), attributes, start, end, current);
                } else {
                    end = skim(reader, series, attributes, start, end);
                }
            }
            case XMLStreamConstants.END_ELEMENT -> close(end == current.contentStart ? end : startOfToken(reader), end);
            case XMLStreamConstants.CHARACTERS, XMLStreamConstants.CDATA -> {
                // Woodstox has already consumed the '<' after a run of text, so its end is found in the source text.
                end = reader.isCharacters() ? nextTag(readUpTo) : end;
                if (!current.text.isEmpty() || !reader.isWhiteSpace() || !reader.isCharacters()) {
                    current.addText(reader.getText(), readUpTo, end);
                }
            }
            default -> {}
        }
        readUpTo = end;
    }

    private @Nullable Field seriesAt(XMLStreamReader2 reader) {
        Field field =
                skimmed != null && reader.getDepth() == DEPTH_OF_FIELDS ? skimmed.child(reader.getLocalName()) : null;
        return field != null && field.shape() == ElementContentKind.SERIES ? field : null;
    }

    /** Reads a whole series and returns its end offset. */
    private int skim(
            XMLStreamReader2 reader,
            Field series,
            List<SourceElement.Attribute> attributes,
            int start,
            int contentStart)
            throws XMLStreamException {
        float[] rows = NumberRowReader.read(reader, series, budget);
        int end = endOfToken(reader);
        int contentEnd = end == contentStart ? end : copy.text().lastIndexOf('<', end - 1);
        current.add(new SourceElement(series.tag(), attributes, rows, place(start, contentStart, contentEnd, end)));
        return end;
    }

    private int nextTag(int from) {
        int next = copy.text().indexOf('<', from);
        return next < 0 ? copy.text().length() : next;
    }

    private void close(int contentEnd, int end) {
        if (!current.children.isEmpty()) {
            keepStrayText();
        }
        if (current.characterData != null && current.text.isEmpty()) {
            current.add(new SourceElement(
                    SourceElement.STRAY_TEXT,
                    List.of(),
                    current.characterData.tag().text(),
                    List.of(),
                    current.characterData));
        }
        Open closed = current;
        current = Objects.requireNonNull(closed.parent);
        ElementPosition position = place(closed.start, closed.contentStart, contentEnd, end);
        current.add(
                new SourceElement(closed.name, closed.attributes, closed.text.toString(), closed.children, position));
    }

    private void keepStrayText() {
        if (!current.text.isEmpty()) {
            String written = copy.text().substring(current.textStart, current.textEnd);
            int start = current.textEnd - written.stripLeading().length();
            int end =
                    Math.max(start, current.textStart + written.stripTrailing().length());
            current.add(new SourceElement(
                    SourceElement.STRAY_TEXT,
                    List.of(),
                    current.text.toString().strip(),
                    List.of(),
                    place(start, end, end, end)));
            current.text = "";
        }
    }

    private ElementPosition place(int start, int contentStart, int contentEnd, int end) {
        if (copy.isWholeFile()) {
            return new ElementPosition.Written(copy.file(), start, contentStart, contentEnd, end);
        }
        return new ElementPosition.Written(
                copy.file(),
                copy.original(start),
                copy.original(contentStart),
                copy.original(contentEnd),
                copy.original(end));
    }

    /** StAX gives no positions for attributes. */
    private List<SourceElement.Attribute> attributes(XMLStreamReader2 reader, int start, int end) {
        if (reader.getAttributeCount() == 0) {
            return List.of();
        }
        List<SourceElement.Attribute> attributes = new ArrayList<>();
        for (XmlScanner.AttributeSpan span : XmlScanner.attributes(copy.text(), start, end)) {
            attributes.add(new SourceElement.Attribute(
                    copy.text().substring(span.nameStart(), span.nameEnd()),
                    reader.getAttributeValue(attributes.size()),
                    copy.origin(span.nameStart(), span.nameEnd()),
                    copy.origin(span.valueStart(), span.valueEnd())));
        }
        return attributes;
    }

    private static int startOfToken(XMLStreamReader2 reader) {
        return (int) reader.getLocationInfo().getStartingCharOffset();
    }

    private static int endOfToken(XMLStreamReader2 reader) throws XMLStreamException {
        return (int) reader.getLocationInfo().getEndingCharOffset();
    }

    /** An element whose end tag has not been read yet. */
    private static final class Open {
        final String name;
        final List<SourceElement.Attribute> attributes;
        final int start;
        final int contentStart;
        final @Nullable Open parent;
        List<SourceElement> children = List.of();
        CharSequence text = "";
        int textStart;
        int textEnd;

        /** Its last CDATA section, which is text to OniSplit even if it is empty. */
        @Nullable
        ElementPosition characterData;

        Open(
                String name,
                List<SourceElement.Attribute> attributes,
                int start,
                int contentStart,
                @Nullable Open parent) {
            this.name = name;
            this.attributes = attributes;
            this.start = start;
            this.contentStart = contentStart;
            this.parent = parent;
        }

        void add(SourceElement child) {
            if (children.isEmpty()) {
                children = new ArrayList<>();
            }
            children.add(child);
        }

        void addText(String more, int from, int to) {
            textStart = text.isEmpty() ? from : textStart;
            textEnd = to;
            text = text.isEmpty()
                    ? more
                    : (text instanceof StringBuilder joined ? joined : new StringBuilder(text)).append(more);
        }
    }

    /** Counts a file's elements and attributes. A file of tiny ones would take fifty times its size in memory. */
    static final class ElementCountLimit {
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
}
