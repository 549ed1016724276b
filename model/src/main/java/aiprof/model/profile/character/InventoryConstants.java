package aiprof.model.profile.character;

import static aiprof.model.field.ScalarType.INT16;

import aiprof.model.bind.Part;
import aiprof.model.field.Layout;
import aiprof.model.field.Spec;
import aiprof.model.value.IntValue;
import jakarta.xml.bind.annotation.XmlElement;

/** How items work for a class. */
@Layout(bytes = 4)
public final class InventoryConstants extends Part {
    @XmlElement(name = "HypoRegenerationRate")
    @Spec(type = INT16, at = 0, means = "How fast a hypo heals.")
    IntValue hypoRegenerationRate;
}
