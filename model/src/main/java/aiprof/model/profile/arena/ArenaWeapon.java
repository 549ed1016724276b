package aiprof.model.profile.arena;

import static aiprof.model.field.MeasureUnit.DISTANCE;
import static aiprof.model.field.ScalarType.STRING;
import static aiprof.model.field.ScalarType.VEC2;

import aiprof.model.field.ChildMatching;
import aiprof.model.field.FieldGroup;
import aiprof.model.field.FieldSpec;
import aiprof.model.field.GroupLayout;
import aiprof.model.field.TextValue;
import aiprof.model.field.VectorValue;
import jakarta.xml.bind.annotation.XmlAttribute;

/** A gun on the floor. */
@GroupLayout(reading = ChildMatching.ATTRIBUTES)
public final class ArenaWeapon extends FieldGroup {
    @XmlAttribute(name = "At")
    @FieldSpec(
            type = VEC2,
            unit = DISTANCE,
            least = -Arena.LARGEST,
            most = Arena.LARGEST,
            means = "Where the gun lies.")
    VectorValue at;

    @XmlAttribute(name = "Weapon")
    @FieldSpec(
            type = STRING,
            refers = "ONWC",
            ifMissing = "aiprof refuses to fight with this file.",
            none = {"", "default"},
            optional = true,
            means =
                    "The weapon class. Without it, the gun is like one that a fighter brought, and absent from a fist fight.")
    TextValue weapon;

    public VectorValue at() {
        return at;
    }

    public TextValue weapon() {
        return weapon;
    }
}
