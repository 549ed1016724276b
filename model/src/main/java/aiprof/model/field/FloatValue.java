package aiprof.model.field;

import jakarta.xml.bind.annotation.adapters.XmlJavaTypeAdapter;

/** A 32-bit float. Compare it with float literals: {@code 0.2f} is above {@code 0.2}. */
@XmlJavaTypeAdapter(JaxbValueAdapter.class)
public final class FloatValue extends NumberValue {
    FloatValue(FieldNode node) {
        super(node);
    }

    public float get() {
        return (Float) known();
    }

    public float or(float fallback) {
        return isKnown() ? get() : fallback;
    }
}
