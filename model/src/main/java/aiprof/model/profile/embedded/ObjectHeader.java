package aiprof.model.profile.embedded;

import static aiprof.model.field.MeasureUnit.DEGREES;
import static aiprof.model.field.MeasureUnit.DISTANCE;
import static aiprof.model.field.ScalarType.FLAGS;
import static aiprof.model.field.ScalarType.VEC3;

import aiprof.model.field.FieldGroup;
import aiprof.model.field.FieldSpec;
import aiprof.model.field.FlagsValue;
import aiprof.model.field.GroupLayout;
import aiprof.model.field.VectorValue;
import aiprof.model.profile.game.ObjectFlag;
import jakarta.xml.bind.annotation.XmlElement;
import jakarta.xml.bind.annotation.XmlRootElement;

/** The header of every object in a collection. */
@XmlRootElement(name = "Header")
@GroupLayout(bytes = 28)
public final class ObjectHeader extends FieldGroup {
    @XmlElement(name = "Flags")
    @FieldSpec(type = FLAGS, bytes = 4, at = 0, means = "The level editor's switches.")
    FlagsValue<ObjectFlag> flags;

    @XmlElement(name = "Position")
    @FieldSpec(
            type = VEC3,
            at = 4,
            unit = DISTANCE,
            means = "Where the object stands. The second number is its height.")
    VectorValue position;

    @XmlElement(name = "Rotation")
    @FieldSpec(type = VEC3, at = 16, unit = DEGREES, means = "Which way the object faces.")
    VectorValue rotation;
}
