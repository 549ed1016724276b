package aiprof.model.profile.melee;

import static aiprof.model.field.ScalarType.ENUM;
import static aiprof.model.field.ScalarType.FLOAT;
import static aiprof.model.field.Unit.DISTANCE;

import aiprof.model.field.Layout;
import aiprof.model.field.Reading;
import aiprof.model.field.Spec;
import aiprof.model.game.PositionType;
import aiprof.model.value.EnumValue;
import aiprof.model.value.FloatValue;
import jakarta.xml.bind.annotation.XmlAttribute;

/** A run-in or a change of stance. Only a run-in has distances. */
@Layout(reading = Reading.ATTRIBUTES)
public final class PositionMove extends Move {
    @XmlAttribute(name = "Type")
    @Spec(type = ENUM, bytes = 3, lenient = true, means = "Which run-in or change of stance it is.")
    EnumValue<PositionType> type;

    @XmlAttribute(name = "MinRunInDist")
    @Spec(
            type = FLOAT,
            unit = DISTANCE,
            optional = true,
            means =
                    "The least distance still to be run, not the distance to the target. An attack ignores less than 1.")
    FloatValue minRunInDist;

    @XmlAttribute(name = "MaxRunInDist")
    @Spec(
            type = FLOAT,
            unit = DISTANCE,
            optional = true,
            means = "The most distance still to be run, not the distance to the target.")
    FloatValue maxRunInDist;

    @XmlAttribute(name = "ToleranceRange")
    @Spec(
            type = FLOAT,
            unit = DISTANCE,
            optional = true,
            means = "The width inside both limits over which the weight fades. It does not extend them.")
    FloatValue toleranceRange;

    @Override
    public EnumValue<PositionType> type() {
        return type;
    }

    public FloatValue minRunInDist() {
        return minRunInDist;
    }

    public FloatValue maxRunInDist() {
        return maxRunInDist;
    }

    public FloatValue toleranceRange() {
        return toleranceRange;
    }
}
