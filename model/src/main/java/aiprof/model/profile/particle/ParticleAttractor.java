package aiprof.model.profile.particle;

import static aiprof.model.field.MeasureUnit.DISTANCE;
import static aiprof.model.field.ScalarType.AMOUNT;
import static aiprof.model.field.ScalarType.ENUM;
import static aiprof.model.field.ScalarType.STRING;

import aiprof.model.field.ChildMatching;
import aiprof.model.field.EnumValue;
import aiprof.model.field.FieldGroup;
import aiprof.model.field.FieldSpec;
import aiprof.model.field.GroupLayout;
import aiprof.model.field.ParticleNumberValue;
import aiprof.model.field.TextValue;
import aiprof.model.profile.game.AttractorSelector;
import aiprof.model.profile.game.AttractorTarget;
import jakarta.xml.bind.annotation.XmlElement;

/** How a particle picks the target that it homes in on or emits at. */
@GroupLayout(reading = ChildMatching.BY_NAME)
public final class ParticleAttractor extends FieldGroup {
    @XmlElement(name = "Target")
    @FieldSpec(
            type = ENUM,
            bytes = 4,
            at = 552,
            means = "What can be a target. Characters spares the owner, and Hostiles its friends too.")
    EnumValue<AttractorTarget> target;

    @XmlElement(name = "Selector")
    @FieldSpec(type = ENUM, bytes = 4, at = 556, means = "Whether the nearest target wins, or its angle counts too.")
    EnumValue<AttractorSelector> selector;

    @XmlElement(name = "Class")
    @FieldSpec(type = STRING, bytes = 64, at = 564, means = "The class or tag of the particles that can be targets.")
    TextValue particleClass;

    @XmlElement(name = "MaxDistance")
    @FieldSpec(type = AMOUNT, at = 628, byDefault = "150", unit = DISTANCE, means = "How far away a target may be.")
    ParticleNumberValue maxDistance;

    @XmlElement(name = "MaxAngle")
    @FieldSpec(
            type = AMOUNT,
            at = 656,
            byDefault = "30",
            means = "With the Angle selector, how many degrees from straight ahead a target may be.")
    ParticleNumberValue maxAngle;

    @XmlElement(name = "AngleSelectMin")
    @FieldSpec(
            type = AMOUNT,
            at = 684,
            byDefault = "3",
            means = "The degrees from straight ahead up to which a target counts at its true distance.")
    ParticleNumberValue angleSelectMin;

    @XmlElement(name = "AngleSelectMax")
    @FieldSpec(
            type = AMOUNT,
            at = 712,
            byDefault = "3",
            means = "The degrees from which a target's distance is multiplied by AngleSelectWeight.")
    ParticleNumberValue angleSelectMax;

    @XmlElement(name = "AngleSelectWeight")
    @FieldSpec(
            type = AMOUNT,
            at = 740,
            byDefault = "3",
            means = "How many times farther a target at AngleSelectMax seems.")
    ParticleNumberValue angleSelectWeight;

    public EnumValue<AttractorTarget> target() {
        return target;
    }

    public EnumValue<AttractorSelector> selector() {
        return selector;
    }

    public ParticleNumberValue maxDistance() {
        return maxDistance;
    }

    public ParticleNumberValue maxAngle() {
        return maxAngle;
    }

    public ParticleNumberValue angleSelectMin() {
        return angleSelectMin;
    }

    public ParticleNumberValue angleSelectMax() {
        return angleSelectMax;
    }

    public ParticleNumberValue angleSelectWeight() {
        return angleSelectWeight;
    }
}
