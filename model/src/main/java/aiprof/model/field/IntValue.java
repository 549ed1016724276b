package aiprof.model.field;

import jakarta.xml.bind.annotation.adapters.XmlJavaTypeAdapter;

/** An integer, or a boolean as 0 or 1. */
@XmlJavaTypeAdapter(JaxbValueAdapter.class)
public final class IntValue extends NumberValue {
    IntValue(FieldNode node) {
        super(node);
    }

    /** The known value. An unsigned one past the range of an int gives the largest int. */
    public int get() {
        return (int) Math.min((Long) known(), Integer.MAX_VALUE);
    }

    public int or(int fallback) {
        return isKnown() ? get() : fallback;
    }

    /** Whether it is known and not 0. */
    public boolean isSet() {
        return isNot(0);
    }
}
