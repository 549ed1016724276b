package aiprof.model.profile.character;

import static aiprof.model.field.ScalarType.FLOAT;
import static aiprof.model.field.ScalarType.UINT8;
import static aiprof.model.field.Unit.DISTANCE;

import aiprof.model.bind.Part;
import aiprof.model.field.Layout;
import aiprof.model.field.Spec;
import aiprof.model.value.FloatValue;
import aiprof.model.value.IntValue;
import jakarta.xml.bind.annotation.XmlElement;

/** The size of a jump, for pathfinding. */
@Layout(bytes = 8)
public final class JumpConstants extends Part {
    @XmlElement(name = "JumpDistance")
    @Spec(type = FLOAT, at = 0, unit = DISTANCE, means = "The length of a jump.")
    FloatValue jumpDistance;

    @XmlElement(name = "JumpHeight")
    @Spec(type = UINT8, at = 4, unit = DISTANCE, means = "The height of a jump.")
    IntValue jumpHeight;

    @XmlElement(name = "JumpDistanceSquares")
    @Spec(type = UINT8, at = 5, means = "The length of a jump in grid squares.")
    IntValue jumpDistanceSquares;
}
