package aiprof.model.value;

import aiprof.model.field.Vocabulary;
import aiprof.model.tree.Node;
import jakarta.xml.bind.annotation.adapters.XmlJavaTypeAdapter;

/** A set of flags. If it is unknown, tests for both set and unset flags are false. */
@XmlJavaTypeAdapter(ValueAdapter.class)
public final class FlagsValue<E extends Enum<E>> extends Value {
    FlagsValue(Node node) {
        super(node);
    }

    public boolean has(E flag) {
        return (bits() & Vocabulary.codeOf(flag)) != 0;
    }

    public boolean lacks(E flag) {
        return isKnown() && !has(flag);
    }

    /** 0 where it is unknown. */
    public long bits() {
        return node().value() instanceof Long bits ? bits : 0;
    }
}
