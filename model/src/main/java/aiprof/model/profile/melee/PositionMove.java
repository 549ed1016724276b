package aiprof.model.profile.melee;

import static aiprof.model.field.MeasureUnit.DISTANCE;
import static aiprof.model.field.ScalarType.ENUM;
import static aiprof.model.field.ScalarType.FLOAT;

import aiprof.model.field.ChildMatching;
import aiprof.model.field.EnumValue;
import aiprof.model.field.FieldSpec;
import aiprof.model.field.FloatValue;
import aiprof.model.field.GroupLayout;
import aiprof.model.profile.game.PositionType;
import jakarta.xml.bind.annotation.XmlAttribute;

/** A run-in or a change of stance. Only a run-in has distances. */
@GroupLayout(reading = ChildMatching.ATTRIBUTES)
public final class PositionMove extends TechniqueMove {
    @XmlAttribute(name = "Type")
    @FieldSpec(type = ENUM, bytes = 3, lenient = true, means = "Which run-in or change of stance it is.")
    EnumValue<PositionType> type;

    @XmlAttribute(name = "MinRunInDist")
    @FieldSpec(
            type = FLOAT,
            unit = DISTANCE,
            optional = true,
            means =
                    "The least distance still to be run, not the distance to the target. An attack ignores less than 1.")
    FloatValue minRunInDist;

    @XmlAttribute(name = "MaxRunInDist")
    @FieldSpec(
            type = FLOAT,
            unit = DISTANCE,
            optional = true,
            means = "The most distance still to be run, not the distance to the target.")
    FloatValue maxRunInDist;

    @XmlAttribute(name = "ToleranceRange")
    @FieldSpec(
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
