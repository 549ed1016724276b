package aiprof.model.profile.character;

import static aiprof.model.field.ScalarType.INT16;

import aiprof.model.field.FieldGroup;
import aiprof.model.field.FieldSpec;
import aiprof.model.field.GroupLayout;
import aiprof.model.field.IntValue;
import jakarta.xml.bind.annotation.XmlElement;

/** How items work for a class. */
@GroupLayout(bytes = 4)
public final class InventoryConstants extends FieldGroup {
    @XmlElement(name = "HypoRegenerationRate")
    @FieldSpec(type = INT16, at = 0, means = "How fast a hypo heals.")
    IntValue hypoRegenerationRate;
}
