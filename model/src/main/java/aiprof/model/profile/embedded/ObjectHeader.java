package aiprof.model.profile.embedded;

import static aiprof.model.field.ScalarType.FLAGS;
import static aiprof.model.field.ScalarType.VEC3;
import static aiprof.model.field.Unit.DEGREES;
import static aiprof.model.field.Unit.DISTANCE;

import aiprof.model.bind.Part;
import aiprof.model.field.Layout;
import aiprof.model.field.Spec;
import aiprof.model.game.ObjectFlag;
import aiprof.model.value.FlagsValue;
import aiprof.model.value.VectorValue;
import jakarta.xml.bind.annotation.XmlElement;
import jakarta.xml.bind.annotation.XmlRootElement;

/** The header of every object in a collection. */
@XmlRootElement(name = "Header")
@Layout(bytes = 28)
public final class ObjectHeader extends Part {
    @XmlElement(name = "Flags")
    @Spec(type = FLAGS, bytes = 4, at = 0, means = "The level editor's switches.")
    FlagsValue<ObjectFlag> flags;

    @XmlElement(name = "Position")
    @Spec(type = VEC3, at = 4, unit = DISTANCE, means = "Where the object stands. The second number is its height.")
    VectorValue position;

    @XmlElement(name = "Rotation")
    @Spec(type = VEC3, at = 16, unit = DEGREES, means = "Which way the object faces.")
    VectorValue rotation;
}
