package aiprof.model.field;

import jakarta.xml.bind.annotation.adapters.XmlJavaTypeAdapter;
import org.jspecify.annotations.Nullable;

/** Rows of numbers, such as an animation's movement on each frame. */
@XmlJavaTypeAdapter(JaxbValueAdapter.class)
public final class NumberRowsValue extends FieldValue {
    NumberRowsValue(FieldNode node) {
        super(node);
    }

    /** How many numbers each item of a series field adds to its {@code float[]}. A list of keys adds its total of frames. */
    public static int width(Field series) {
        Field item = series.children().get(0);
        return item.shape() == ElementContentKind.GROUP
                ? item.children().size()
                : Math.max(1, item.type().floats());
    }

    /** Puts a number or a vector into the array of a series, and returns the next free index. An unknown value takes no room. */
    public static int put(@Nullable Object value, float[] numbers, int at) {
        if (value instanceof float[] row) {
            System.arraycopy(row, 0, numbers, at, row.length);
            return at + row.length;
        }
        if (value instanceof Float number) {
            numbers[at] = number;
            return at + 1;
        }
        return at;
    }

    /** The number of rows; 0 where it is unknown. */
    public int size() {
        return node().value() instanceof float[] numbers ? numbers.length / width(node().field()) : 0;
    }

    public float at(int row, int column) {
        return ((float[]) known())[row * width(node().field()) + column];
    }
}
