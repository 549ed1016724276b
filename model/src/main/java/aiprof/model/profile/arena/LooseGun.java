package aiprof.model.profile.arena;

import static aiprof.model.field.ScalarType.STRING;
import static aiprof.model.field.ScalarType.VEC2;
import static aiprof.model.field.Unit.DISTANCE;

import aiprof.model.bind.Part;
import aiprof.model.field.Layout;
import aiprof.model.field.Reading;
import aiprof.model.field.Spec;
import aiprof.model.value.TextValue;
import aiprof.model.value.VectorValue;
import jakarta.xml.bind.annotation.XmlAttribute;

/** A gun on the floor. */
@Layout(reading = Reading.ATTRIBUTES)
public final class LooseGun extends Part {
    @XmlAttribute(name = "At")
    @Spec(type = VEC2, unit = DISTANCE, least = -Arena.LARGEST, most = Arena.LARGEST, means = "Where the gun lies.")
    VectorValue at;

    @XmlAttribute(name = "Weapon")
    @Spec(
            type = STRING,
            refers = "ONWC",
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
