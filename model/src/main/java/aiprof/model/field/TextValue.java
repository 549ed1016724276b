package aiprof.model.field;

import jakarta.xml.bind.annotation.adapters.XmlJavaTypeAdapter;
import java.util.Optional;

/** A string. */
@XmlJavaTypeAdapter(JaxbValueAdapter.class)
public final class TextValue extends FieldValue {
    TextValue(FieldNode node) {
        super(node);
    }

    public String or(String fallback) {
        return node().value() instanceof String text ? text : fallback;
    }

    /** The text, unless it is unknown or empty. */
    public Optional<String> given() {
        return Optional.of(or("")).filter(text -> !text.isEmpty());
    }
}
