package aiprof.model.profile.spawn;

import static aiprof.model.field.ScalarType.INT16;

import aiprof.model.field.FieldGroup;
import aiprof.model.field.FieldSpec;
import aiprof.model.field.GroupLayout;
import aiprof.model.field.IntValue;
import jakarta.xml.bind.annotation.XmlElement;

/** How much of one item a character has. */
@GroupLayout(bytes = 4)
public final class InventoryAmount extends FieldGroup {
    @XmlElement(name = "Use")
    @FieldSpec(type = INT16, at = 0, means = "How much the character has to use.")
    IntValue use;

    @XmlElement(name = "Drop")
    @FieldSpec(type = INT16, at = 2, means = "How much it drops at death.")
    IntValue drop;

    public IntValue use() {
        return use;
    }

    public IntValue drop() {
        return drop;
    }
}
