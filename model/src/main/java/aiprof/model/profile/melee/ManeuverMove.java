package aiprof.model.profile.melee;

import static aiprof.model.field.MeasureUnit.DEGREES;
import static aiprof.model.field.MeasureUnit.DISTANCE;
import static aiprof.model.field.MeasureUnit.PERCENT;
import static aiprof.model.field.MeasureUnit.SECONDS;
import static aiprof.model.field.ScalarType.ENUM;
import static aiprof.model.field.ScalarType.FLOAT;

import aiprof.model.field.ChildMatching;
import aiprof.model.field.EnumValue;
import aiprof.model.field.FieldSpec;
import aiprof.model.field.FloatValue;
import aiprof.model.field.GroupLayout;
import aiprof.model.profile.game.ManeuverType;
import jakarta.xml.bind.annotation.XmlAttribute;

/** A move that neither strikes nor evades. Its type decides which attributes it has. */
@GroupLayout(reading = ChildMatching.ATTRIBUTES)
public final class ManeuverMove extends TechniqueMove {
    @XmlAttribute(name = "Type")
    @FieldSpec(type = ENUM, bytes = 3, lenient = true, means = "Which maneuver it is.")
    EnumValue<ManeuverType> type;

    @XmlAttribute(name = "Duration")
    @FieldSpec(
            type = FLOAT,
            unit = SECONDS,
            optional = true,
            means = "How long the maneuver lasts, in seconds, not frames.")
    FloatValue duration;

    @XmlAttribute(name = "MinRange")
    @FieldSpec(
            type = FLOAT,
            unit = DISTANCE,
            optional = true,
            means = "The distance below which an advance is not chosen.")
    FloatValue minRange;

    @XmlAttribute(name = "MaxRange")
    @FieldSpec(
            type = FLOAT,
            unit = DISTANCE,
            optional = true,
            means = "The distance beyond which a retreat or the wave is not chosen.")
    FloatValue maxRange;

    @XmlAttribute(name = "ThresholdRange")
    @FieldSpec(
            type = FLOAT,
            unit = DISTANCE,
            optional = true,
            means = "The width over which the weight of an advance or retreat fades.")
    FloatValue thresholdRange;

    @XmlAttribute(name = "MinAngle")
    @FieldSpec(
            type = FLOAT,
            unit = DEGREES,
            optional = true,
            means =
                    "In Attacks, one end of the span around the target where circling is chosen. In Maneuvers, the room kept from allies.")
    FloatValue minAngle;

    @XmlAttribute(name = "MaxAngle")
    @FieldSpec(
            type = FLOAT,
            unit = DEGREES,
            optional = true,
            means = "In Attacks, the other end of that span. Unused in Maneuvers.")
    FloatValue maxAngle;

    @XmlAttribute(name = "Chance")
    @FieldSpec(
            type = FLOAT,
            unit = PERCENT,
            optional = true,
            means = "The chance that RandomStop aborts the technique.")
    FloatValue chance;

    @Override
    public EnumValue<ManeuverType> type() {
        return type;
    }

    public FloatValue duration() {
        return duration;
    }

    public FloatValue minRange() {
        return minRange;
    }

    public FloatValue maxRange() {
        return maxRange;
    }

    public FloatValue thresholdRange() {
        return thresholdRange;
    }

    public FloatValue minAngle() {
        return minAngle;
    }

    public FloatValue maxAngle() {
        return maxAngle;
    }

    public FloatValue chance() {
        return chance;
    }
}
