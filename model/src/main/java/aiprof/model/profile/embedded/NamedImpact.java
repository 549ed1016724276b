package aiprof.model.profile.embedded;

import static aiprof.model.field.ScalarType.STRING;

import aiprof.model.bind.Part;
import aiprof.model.field.Layout;
import aiprof.model.field.Spec;
import aiprof.model.value.TextValue;
import jakarta.xml.bind.annotation.XmlElement;

/** An impact effect that animations can name. */
@Layout(bytes = 164)
public final class NamedImpact extends Part {
    @XmlElement(name = "Name")
    @Spec(type = STRING, bytes = 16, at = 0, means = "The name that an animation's Impact uses.")
    TextValue name;

    @XmlElement(name = "Type")
    @Spec(type = STRING, bytes = 128, at = 16, means = "The impact type.")
    TextValue type;

    @XmlElement(name = "Modifier")
    @Spec(type = STRING, bytes = 16, at = 144, means = "The weight of the impact, such as Heavy.")
    TextValue modifier;

    public TextValue name() {
        return name;
    }
}
