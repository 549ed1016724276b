package aiprof.model.format.xml;

import aiprof.model.field.Field;
import aiprof.model.field.NumberRowsValue;
import aiprof.model.format.scalar.ScalarParseResult;
import aiprof.model.format.scalar.ScalarParser;
import java.util.Arrays;
import java.util.List;
import javax.xml.stream.XMLStreamConstants;
import javax.xml.stream.XMLStreamException;
import javax.xml.stream.XMLStreamReader;

/**
 * Reads the rows of one series directly from the parser, without creating elements. It gives up on anything that
 * differs from OniSplit's export, which the shape check then reports.
 */
final class NumberRowReader {
    private static final int USUAL_NUMBERS = 128;

    private final XMLStreamReader reader;
    private final ElementParser.ElementCountLimit budget;
    private float[] numbers = new float[USUAL_NUMBERS];
    private int filled;

    private NumberRowReader(XMLStreamReader reader, ElementParser.ElementCountLimit budget) {
        this.budget = budget;
        this.reader = reader;
    }

    /** Goes from the start tag of a series to its end tag. */
    static float[] read(XMLStreamReader reader, Field series, ElementParser.ElementCountLimit budget)
            throws XMLStreamException {
        NumberRowReader stream = new NumberRowReader(reader, budget);
        int rows = 0;
        while (stream.entersElement()) {
            stream.row(stream.itemOf(series));
            rows++;
        }
        require(series.capacity() == 0 || rows == series.capacity());
        return Arrays.copyOf(stream.numbers, stream.filled);
    }

    private void row(Field row) throws XMLStreamException {
        switch (row.shape()) {
            case GROUP -> columns(row);
            case LIST -> add(keyFrames(row));
            default -> add(value(row));
        }
    }

    private void columns(Field row) throws XMLStreamException {
        List<Field> columns = row.children();
        for (int i = 0; i < columns.size(); i++) {
            Field column = columns.get(i);
            require(entersElement() && reader.getLocalName().equals(column.tag()));
            add(value(column));
        }
        require(!entersElement());
    }

    private Float keyFrames(Field bone) throws XMLStreamException {
        float frames = 0;
        while (entersElement()) {
            frames += ((float[]) value(itemOf(bone)))[0];
        }
        return frames;
    }

    /** Goes to the next tag, and says whether it is a start tag. */
    private boolean entersElement() throws XMLStreamException {
        boolean start = reader.nextTag() == XMLStreamConstants.START_ELEMENT;
        budget.spend(reader);
        return start;
    }

    private Field itemOf(Field list) throws XMLStreamException {
        Field item = list.child(reader.getLocalName());
        if (item == null) {
            throw unusual();
        }
        return item;
    }

    private Object value(Field field) throws XMLStreamException {
        ScalarParseResult result = ScalarParser.parse(field, reader.getElementText());
        Object value = result.value();
        if (value == null || result.fault() != null) {
            throw unusual();
        }
        return value;
    }

    private void add(Object value) {
        if (filled > numbers.length / 2) {
            numbers = Arrays.copyOf(numbers, numbers.length * 2);
        }
        filled = NumberRowsValue.put(value, numbers, filled);
    }

    private static void require(boolean usual) throws XMLStreamException {
        if (!usual) {
            throw unusual();
        }
    }

    private static XMLStreamException unusual() {
        return new XMLStreamException("The rows are not as OniSplit exports them.");
    }
}
