package aiprof.model.profile.combat;

import static aiprof.model.field.ScalarType.ENUM;

import aiprof.model.field.EnumValue;
import aiprof.model.field.FieldGroup;
import aiprof.model.field.FieldSpec;
import aiprof.model.field.GroupLayout;
import aiprof.model.profile.game.CombatBehavior;
import jakarta.xml.bind.annotation.XmlElement;
import java.util.List;

/** The behaviour in each of the five range slots. */
@GroupLayout(bytes = 20)
public final class RangeBehaviors extends FieldGroup {
    @XmlElement(name = "LongRange")
    @FieldSpec(type = ENUM, bytes = 4, at = 0, means = "The behaviour at long range, on the first approach only.")
    EnumValue<CombatBehavior> longRange;

    @XmlElement(name = "MediumRange")
    @FieldSpec(type = ENUM, bytes = 4, at = 4, means = "The behaviour at medium range, on the first approach only.")
    EnumValue<CombatBehavior> mediumRange;

    @XmlElement(name = "ShortRange")
    @FieldSpec(type = ENUM, bytes = 4, at = 8, means = "The behaviour at short range.")
    EnumValue<CombatBehavior> shortRange;

    @XmlElement(name = "MediumRetreat")
    @FieldSpec(type = ENUM, bytes = 4, at = 12, means = "The behaviour at medium range once the enemy has been nearer.")
    EnumValue<CombatBehavior> mediumRetreat;

    @XmlElement(name = "LongRetreat")
    @FieldSpec(type = ENUM, bytes = 4, at = 16, means = "The behaviour at long range once the enemy has been nearer.")
    EnumValue<CombatBehavior> longRetreat;

    public EnumValue<CombatBehavior> longRange() {
        return longRange;
    }

    public EnumValue<CombatBehavior> mediumRange() {
        return mediumRange;
    }

    public EnumValue<CombatBehavior> shortRange() {
        return shortRange;
    }

    public EnumValue<CombatBehavior> mediumRetreat() {
        return mediumRetreat;
    }

    public EnumValue<CombatBehavior> longRetreat() {
        return longRetreat;
    }

    public List<EnumValue<CombatBehavior>> slots() {
        return List.of(longRange, mediumRange, shortRange, mediumRetreat, longRetreat);
    }
}
