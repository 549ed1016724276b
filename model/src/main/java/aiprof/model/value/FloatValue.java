package aiprof.model.value;

import aiprof.model.tree.Node;
import jakarta.xml.bind.annotation.adapters.XmlJavaTypeAdapter;

/** A 32-bit float. Compare it with float literals: {@code 0.2f} is above {@code 0.2}. */
@XmlJavaTypeAdapter(ValueAdapter.class)
public final class FloatValue extends NumberValue {
    FloatValue(Node node) {
        super(node);
    }

    public float get() {
        return (Float) known();
    }

    public float or(float fallback) {
        return isKnown() ? get() : fallback;
    }
}
