package aiprof.model.field;

import jakarta.xml.bind.annotation.XmlAccessType;
import jakarta.xml.bind.annotation.XmlAccessorType;
import jakarta.xml.bind.annotation.XmlTransient;
import java.util.Objects;
import org.jspecify.annotations.Nullable;

/** A group of fields in a profile. None of its fields is null; one that the file lacks is unknown. */
@XmlTransient
@XmlAccessorType(XmlAccessType.NONE)
public abstract class FieldGroup implements Located {
    private @Nullable FieldNode node;

    @Override
    public FieldNode node() {
        return Objects.requireNonNull(node, "parts are made by the binder");
    }

    protected final void attach(FieldNode checked) {
        node = checked;
    }
}
