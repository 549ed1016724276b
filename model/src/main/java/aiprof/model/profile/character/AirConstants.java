package aiprof.model.profile.character;

import static aiprof.model.field.ScalarType.FLOAT;
import static aiprof.model.field.ScalarType.UINT16;
import static aiprof.model.field.Unit.ACCELERATION;
import static aiprof.model.field.Unit.DISTANCE;
import static aiprof.model.field.Unit.FRAMES;
import static aiprof.model.field.Unit.PER_FRAME;

import aiprof.model.bind.Part;
import aiprof.model.field.Layout;
import aiprof.model.field.Spec;
import aiprof.model.value.FloatValue;
import aiprof.model.value.IntValue;
import jakarta.xml.bind.annotation.XmlElement;

/** Gravity and jumping. */
@Layout(bytes = 32)
public final class AirConstants extends Part {
    @XmlElement(name = "FallGravity")
    @Spec(type = FLOAT, at = 0, unit = ACCELERATION, means = "Gravity while falling.")
    FloatValue fallGravity;

    @XmlElement(name = "JumpGravity")
    @Spec(
            type = FLOAT,
            at = 4,
            unit = ACCELERATION,
            means = "Gravity during a jump. The AI works out its flight time from it.")
    FloatValue jumpGravity;

    @XmlElement(name = "JumpStartVelocity")
    @Spec(
            type = FLOAT,
            at = 8,
            unit = PER_FRAME,
            means = "The upward speed at take-off. A standing jump travels at half of it.")
    FloatValue jumpStartVelocity;

    @XmlElement(name = "MaxVelocity")
    @Spec(type = FLOAT, at = 12, unit = PER_FRAME, means = "The fastest fall, as a negative number.")
    FloatValue maxVelocity;

    @XmlElement(name = "JetpackAcceleration")
    @Spec(type = FLOAT, at = 16, unit = ACCELERATION, means = "The extra lift while jump is held.")
    FloatValue jetpackAcceleration;

    @XmlElement(name = "FramesFallGravity")
    @Spec(type = UINT16, at = 20, unit = FRAMES, means = "How long FallGravity applies.")
    IntValue framesFallGravity;

    @XmlElement(name = "JetpackTimer")
    @Spec(type = UINT16, at = 22, unit = FRAMES, means = "How long the extra lift lasts.")
    IntValue jetpackTimer;

    @XmlElement(name = "MaxNoDamageFallingHeight")
    @Spec(type = FLOAT, at = 24, unit = DISTANCE, means = "The highest fall that does no harm.")
    FloatValue maxNoDamageFallingHeight;

    @XmlElement(name = "MaxDamageFallingHeight")
    @Spec(type = FLOAT, at = 28, unit = DISTANCE, means = "The height of a deadly fall.")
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
