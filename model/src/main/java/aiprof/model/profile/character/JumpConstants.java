package aiprof.model.profile.character;

import static aiprof.model.field.MeasureUnit.DISTANCE;
import static aiprof.model.field.ScalarType.FLOAT;
import static aiprof.model.field.ScalarType.UINT8;

import aiprof.model.field.FieldGroup;
import aiprof.model.field.FieldSpec;
import aiprof.model.field.FloatValue;
import aiprof.model.field.GroupLayout;
import aiprof.model.field.IntValue;
import jakarta.xml.bind.annotation.XmlElement;

/** The size of a jump, for pathfinding. */
@GroupLayout(bytes = 8)
public final class JumpConstants extends FieldGroup {
    @XmlElement(name = "JumpDistance")
    @FieldSpec(
            type = FLOAT,
            at = 0,
            unit = DISTANCE,
            dead = true,
            means = "Never read. It was meant as the length of a jump.")
    FloatValue jumpDistance;

    @XmlElement(name = "JumpHeight")
    @FieldSpec(
            type = UINT8,
            at = 4,
            unit = DISTANCE,
            dead = true,
            means = "Never read. It was meant as the height of a jump.")
    IntValue jumpHeight;

    @XmlElement(name = "JumpDistanceSquares")
    @FieldSpec(
            type = UINT8,
            at = 5,
            dead = true,
            means = "Never read. It was meant as the length of a jump in grid squares.")
    IntValue jumpDistanceSquares;
}
