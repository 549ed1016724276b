package aiprof.model.profile.partner;

import static aiprof.model.field.ScalarType.STRING;

import aiprof.model.field.ChildMatching;
import aiprof.model.field.FieldGroup;
import aiprof.model.field.FieldSpec;
import aiprof.model.field.GroupLayout;
import aiprof.model.field.TextValue;
import jakarta.xml.bind.annotation.XmlAttribute;

/** A gun that a partner owns. */
@GroupLayout(reading = ChildMatching.ATTRIBUTES)
public final class CarriedWeapon extends FieldGroup {
    @XmlAttribute(name = "Name")
    @FieldSpec(
            type = STRING,
            refers = "ONWC",
            ifMissing = "aiprof refuses to fight with this file.",
            none = {"", "default"},
            means = "The weapon class.")
    TextValue name;

    public TextValue name() {
        return name;
    }
}
