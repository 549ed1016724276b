package aiprof.model.profile.character;

import static aiprof.model.field.MeasureUnit.DISTANCE;
import static aiprof.model.field.MeasureUnit.FACTOR;
import static aiprof.model.field.MeasureUnit.FRAMES;
import static aiprof.model.field.MeasureUnit.SINE;
import static aiprof.model.field.ScalarType.FLOAT;
import static aiprof.model.field.ScalarType.INT32;

import aiprof.model.field.FieldGroup;
import aiprof.model.field.FieldSpec;
import aiprof.model.field.FloatValue;
import aiprof.model.field.GroupLayout;
import aiprof.model.field.IntValue;
import jakarta.xml.bind.annotation.XmlElement;

/** How an AI leads a moving target. */
@GroupLayout(bytes = 28)
public final class TargetingConstants extends FieldGroup {
    @XmlElement(name = "StartleMissAngle")
    @FieldSpec(
            type = FLOAT,
            at = 0,
            unit = SINE,
            means = "How far off target a startled AI may open fire, as an angle.")
    FloatValue startleMissAngle;

    @XmlElement(name = "StartleMissDistance")
    @FieldSpec(
            type = FLOAT,
            at = 4,
            unit = DISTANCE,
            means = "How far off target a startled AI may open fire, at most.")
    FloatValue startleMissDistance;

    @XmlElement(name = "PredictAmount")
    @FieldSpec(
            type = FLOAT,
            at = 8,
            unit = FACTOR,
            means = "The share of the full lead that the AI gives a moving target; 1 is all of it.")
    FloatValue predictAmount;

    @XmlElement(name = "PredictPositionDelayFrames")
    @FieldSpec(
            type = INT32,
            at = 12,
            unit = FRAMES,
            aliases = "PredictPositionDelay",
            means = "The age of the target position that the lead starts from.")
    IntValue predictPositionDelayFrames;

    @XmlElement(name = "PredictDelayFrames")
    @FieldSpec(
            type = INT32,
            at = 16,
            unit = FRAMES,
            means = "The age of the newer sample that measures the target's velocity. It must be at least 1.")
    IntValue predictDelayFrames;

    @XmlElement(name = "PredictVelocityFrames")
    @FieldSpec(
            type = INT32,
            at = 20,
            unit = FRAMES,
            means =
                    "The age of the older sample that measures the target's velocity. It must exceed PredictDelayFrames.")
    IntValue predictVelocityFrames;

    @XmlElement(name = "PredictTrendFrames")
    @FieldSpec(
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
