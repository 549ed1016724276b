package aiprof.model.profile.partner;

import static aiprof.model.field.ScalarType.STRING;

import aiprof.model.bind.Part;
import aiprof.model.field.Layout;
import aiprof.model.field.Reading;
import aiprof.model.field.Spec;
import aiprof.model.value.TextValue;
import jakarta.xml.bind.annotation.XmlAttribute;

/** A gun that a partner owns. */
@Layout(reading = Reading.ATTRIBUTES)
public final class CarriedWeapon extends Part {
    @XmlAttribute(name = "Name")
    @Spec(type = STRING, refers = "ONWC", means = "The weapon class.")
    TextValue name;

    public TextValue name() {
        return name;
    }
}
