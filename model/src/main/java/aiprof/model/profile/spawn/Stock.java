package aiprof.model.profile.spawn;

import static aiprof.model.field.ScalarType.INT16;

import aiprof.model.bind.Part;
import aiprof.model.field.Layout;
import aiprof.model.field.Spec;
import aiprof.model.value.IntValue;
import jakarta.xml.bind.annotation.XmlElement;

/** How much of one item a character has. */
@Layout(bytes = 4)
public final class Stock extends Part {
    @XmlElement(name = "Use")
    @Spec(type = INT16, at = 0, means = "How much the character has to use.")
    IntValue use;

    @XmlElement(name = "Drop")
    @Spec(type = INT16, at = 2, means = "How much it drops at death.")
    IntValue drop;

    public IntValue use() {
        return use;
    }

    public IntValue drop() {
        return drop;
    }
}
