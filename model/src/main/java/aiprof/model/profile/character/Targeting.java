package aiprof.model.profile.character;

import static aiprof.model.field.ScalarType.FLOAT;
import static aiprof.model.field.ScalarType.INT32;
import static aiprof.model.field.Unit.DISTANCE;
import static aiprof.model.field.Unit.FACTOR;
import static aiprof.model.field.Unit.FRAMES;
import static aiprof.model.field.Unit.SINE;

import aiprof.model.bind.Part;
import aiprof.model.field.Layout;
import aiprof.model.field.Spec;
import aiprof.model.value.FloatValue;
import aiprof.model.value.IntValue;
import jakarta.xml.bind.annotation.XmlElement;

/** How an AI leads a moving target. */
@Layout(bytes = 28)
public final class Targeting extends Part {
    @XmlElement(name = "StartleMissAngle")
    @Spec(type = FLOAT, at = 0, unit = SINE, means = "How far off target a startled AI may open fire, as an angle.")
    FloatValue startleMissAngle;

    @XmlElement(name = "StartleMissDistance")
    @Spec(type = FLOAT, at = 4, unit = DISTANCE, means = "How far off target a startled AI may open fire, at most.")
    FloatValue startleMissDistance;

    @XmlElement(name = "PredictAmount")
    @Spec(
            type = FLOAT,
            at = 8,
            unit = FACTOR,
            means = "The share of the full lead that the AI gives a moving target; 1 is all of it.")
    FloatValue predictAmount;

    @XmlElement(name = "PredictPositionDelayFrames")
    @Spec(
            type = INT32,
            at = 12,
            unit = FRAMES,
            aliases = "PredictPositionDelay",
            means = "The age of the target position that the lead starts from.")
    IntValue predictPositionDelayFrames;

    @XmlElement(name = "PredictDelayFrames")
    @Spec(
            type = INT32,
            at = 16,
            unit = FRAMES,
            means = "The age of the newer sample that measures the target's velocity. It must be at least 1.")
    IntValue predictDelayFrames;

    @XmlElement(name = "PredictVelocityFrames")
    @Spec(
            type = INT32,
            at = 20,
            unit = FRAMES,
            means =
                    "The age of the older sample that measures the target's velocity. It must exceed PredictDelayFrames.")
    IntValue predictVelocityFrames;

    @XmlElement(name = "PredictTrendFrames")
    @Spec(
            type = INT32,
            at = 24,
            unit = FRAMES,
            means = "The length of the target's history. A target that changed course within it gets no lead.")
    IntValue predictTrendFrames;

    public FloatValue startleMissAngle() {
        return startleMissAngle;
    }

    public FloatValue startleMissDistance() {
        return startleMissDistance;
    }

    public FloatValue predictAmount() {
        return predictAmount;
    }

    public IntValue predictPositionDelayFrames() {
        return predictPositionDelayFrames;
    }

    public IntValue predictDelayFrames() {
        return predictDelayFrames;
    }

    public IntValue predictVelocityFrames() {
        return predictVelocityFrames;
    }

    public IntValue predictTrendFrames() {
        return predictTrendFrames;
    }
}
