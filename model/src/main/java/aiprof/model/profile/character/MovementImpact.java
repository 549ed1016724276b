package aiprof.model.profile.character;

import static aiprof.model.field.ScalarType.STRING;

import aiprof.model.bind.Part;
import aiprof.model.field.Layout;
import aiprof.model.field.Spec;
import aiprof.model.value.TextValue;
import jakarta.xml.bind.annotation.XmlElement;

/** The impact effect of one kind of step or fall. */
@Layout(bytes = 130)
public final class MovementImpact extends Part {
    @XmlElement(name = "Name")
    @Spec(type = STRING, bytes = 128, at = 0, means = "The impact type.")
    TextValue name;
}
