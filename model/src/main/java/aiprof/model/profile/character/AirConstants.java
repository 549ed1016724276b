package aiprof.model.profile.character;

import static aiprof.model.field.MeasureUnit.ACCELERATION;
import static aiprof.model.field.MeasureUnit.DISTANCE;
import static aiprof.model.field.MeasureUnit.FRAMES;
import static aiprof.model.field.MeasureUnit.PER_FRAME;
import static aiprof.model.field.ScalarType.FLOAT;
import static aiprof.model.field.ScalarType.UINT16;

import aiprof.model.field.FieldGroup;
import aiprof.model.field.FieldSpec;
import aiprof.model.field.FloatValue;
import aiprof.model.field.GroupLayout;
import aiprof.model.field.IntValue;
import jakarta.xml.bind.annotation.XmlElement;

/** Gravity and jumping. */
@GroupLayout(bytes = 32)
public final class AirConstants extends FieldGroup {
    @XmlElement(name = "FallGravity")
    @FieldSpec(
            type = FLOAT,
            at = 0,
            unit = ACCELERATION,
            means =
                    "The gravity that the AI assumes for a body in the air. It also sets how far down the floor is sought.")
    FloatValue fallGravity;

    @XmlElement(name = "JumpGravity")
    @FieldSpec(
            type = FLOAT,
            at = 4,
            unit = ACCELERATION,
            means = "Gravity in all flight, up and down. The AI works out its flight time from it.")
    FloatValue jumpGravity;

    @XmlElement(name = "JumpStartVelocity")
    @FieldSpec(
            type = FLOAT,
            at = 8,
            unit = PER_FRAME,
            means = "The upward speed at take-off. A standing jump travels at half of it.")
    FloatValue jumpStartVelocity;

    @XmlElement(name = "MaxVelocity")
    @FieldSpec(type = FLOAT, at = 12, unit = PER_FRAME, means = "The fastest fall, as a negative number.")
    FloatValue maxVelocity;

    @XmlElement(name = "JetpackAcceleration")
    @FieldSpec(type = FLOAT, at = 16, unit = ACCELERATION, means = "The extra lift while jump is held.")
    FloatValue jetpackAcceleration;

    @XmlElement(name = "FramesFallGravity")
    @FieldSpec(
            type = UINT16,
            at = 20,
            unit = FRAMES,
            means = "With FallGravity, it feeds the AI's prediction of a body in the air.")
    IntValue framesFallGravity;

    @XmlElement(name = "JetpackTimer")
    @FieldSpec(type = UINT16, at = 22, unit = FRAMES, means = "How long the extra lift lasts.")
    IntValue jetpackTimer;

    @XmlElement(name = "MaxNoDamageFallingHeight")
    @FieldSpec(type = FLOAT, at = 24, unit = DISTANCE, means = "The highest fall that does no harm.")
    FloatValue maxNoDamageFallingHeight;

    @XmlElement(name = "MaxDamageFallingHeight")
    @FieldSpec(type = FLOAT, at = 28, unit = DISTANCE, means = "The height of a deadly fall.")
    FloatValue maxDamageFallingHeight;

    public FloatValue jumpGravity() {
        return jumpGravity;
    }

    public FloatValue jumpStartVelocity() {
        return jumpStartVelocity;
    }

    public FloatValue jetpackAcceleration() {
        return jetpackAcceleration;
    }

    public IntValue jetpackTimer() {
        return jetpackTimer;
    }
}
