package aiprof.model.field;

import jakarta.xml.bind.annotation.adapters.XmlJavaTypeAdapter;
import java.util.Optional;

/** A link: empty, {@code #id} for a part of the same file, or the full name of a resource. */
@XmlJavaTypeAdapter(JaxbValueAdapter.class)
public final class LinkValue extends FieldValue {
    LinkValue(FieldNode node) {
        super(node);
    }

    /** Whether the link is known to be empty. */
    public boolean isEmpty() {
        return isKnown() && toString().isEmpty();
    }

    /** The name of the resource that it leads to, with its tag. */
    public Optional<String> resourceName() {
        return Optional.of(toString()).filter(text -> !text.isEmpty() && !text.startsWith("#"));
    }

    /** The id of the part that it leads to. */
    public Optional<String> partId() {
        return Optional.of(toString()).filter(text -> text.startsWith("#")).map(text -> text.substring(1));
    }
}
