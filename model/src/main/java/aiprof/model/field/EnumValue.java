package aiprof.model.field;

import jakarta.xml.bind.annotation.adapters.XmlJavaTypeAdapter;
import java.util.Optional;
import java.util.Set;

/** One of an enum's constants, or a number that has no name. */
@XmlJavaTypeAdapter(JaxbValueAdapter.class)
public final class EnumValue<E extends Enum<E>> extends FieldValue {
    EnumValue(FieldNode node) {
        super(node);
    }

    /** Empty where it is unknown or has no name. */
    @SuppressWarnings("unchecked") // The vocabulary was made from this field's type argument.
    public Optional<E> constant() {
        return node().value() instanceof Long code
                ? Optional.ofNullable((E) node().field().vocabulary().coded(code))
                : Optional.empty();
    }

    public E or(E fallback) {
        return constant().orElse(fallback);
    }

    public boolean is(E constant) {
        return node().value() instanceof Long code && code == EnumVocabulary.codeOf(constant);
    }

    public boolean isNot(E constant) {
        return isKnown() && !is(constant);
    }

    public boolean isIn(Set<E> constants) {
        return constant().filter(constants::contains).isPresent();
    }
}
