package aiprof.model.profile.character;

import static aiprof.model.field.ScalarType.STRING;

import aiprof.model.field.FieldGroup;
import aiprof.model.field.FieldSpec;
import aiprof.model.field.GroupLayout;
import aiprof.model.field.TextValue;
import jakarta.xml.bind.annotation.XmlElement;

/** The impact effect of one kind of step or fall. */
@GroupLayout(bytes = 130)
public final class MovementImpact extends FieldGroup {
    @XmlElement(name = "Name")
    @FieldSpec(type = STRING, bytes = 128, at = 0, means = "The impact type.")
    TextValue name;
}
