package aiprof.model.field;

import jakarta.xml.bind.annotation.adapters.XmlJavaTypeAdapter;

/** A set of flags. If it is unknown, tests for both set and unset flags are false. */
@XmlJavaTypeAdapter(JaxbValueAdapter.class)
public final class FlagsValue<E extends Enum<E>> extends FieldValue {
    FlagsValue(FieldNode node) {
        super(node);
    }

    public boolean has(E flag) {
        return (bits() & EnumVocabulary.codeOf(flag)) != 0;
    }

    public boolean lacks(E flag) {
        return isKnown() && !has(flag);
    }

    /** 0 where it is unknown. */
    public long bits() {
        return node().value() instanceof Long bits ? bits : 0;
    }
}
