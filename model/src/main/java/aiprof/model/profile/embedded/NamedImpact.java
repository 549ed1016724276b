package aiprof.model.profile.embedded;

import static aiprof.model.field.ScalarType.STRING;

import aiprof.model.field.FieldGroup;
import aiprof.model.field.FieldSpec;
import aiprof.model.field.GroupLayout;
import aiprof.model.field.TextValue;
import jakarta.xml.bind.annotation.XmlElement;

/** An impact effect that animations can name. */
@GroupLayout(bytes = 164)
public final class NamedImpact extends FieldGroup {
    @XmlElement(name = "Name")
    @FieldSpec(type = STRING, bytes = 16, at = 0, means = "The name that an animation's Impact uses.")
    TextValue name;

    @XmlElement(name = "Type")
    @FieldSpec(type = STRING, bytes = 128, at = 16, means = "The impact type.")
    TextValue type;

    @XmlElement(name = "Modifier")
    @FieldSpec(type = STRING, bytes = 16, at = 144, means = "The weight of the impact, such as Heavy.")
    TextValue modifier;

    public TextValue name() {
        return name;
    }
}
