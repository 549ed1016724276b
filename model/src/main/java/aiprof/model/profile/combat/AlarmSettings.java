package aiprof.model.profile.combat;

import static aiprof.model.field.MeasureUnit.DISTANCE;
import static aiprof.model.field.MeasureUnit.FRAMES;
import static aiprof.model.field.MeasureUnit.HIT_POINTS;
import static aiprof.model.field.ScalarType.FLOAT;
import static aiprof.model.field.ScalarType.INT32;

import aiprof.model.field.FieldGroup;
import aiprof.model.field.FieldSpec;
import aiprof.model.field.FloatValue;
import aiprof.model.field.GroupLayout;
import aiprof.model.field.IntValue;
import jakarta.xml.bind.annotation.XmlElement;

/** How an AI runs for an alarm console. */
@GroupLayout(bytes = 20)
public final class AlarmSettings extends FieldGroup {
    @XmlElement(name = "SearchDistance")
    @FieldSpec(type = FLOAT, at = 0, unit = DISTANCE, means = "How far the AI will walk to a console.")
    FloatValue searchDistance;

    @XmlElement(name = "EnemyIgnoreDistance")
    @FieldSpec(type = FLOAT, at = 4, unit = DISTANCE, means = "Beyond this distance an enemy never interrupts the run.")
    FloatValue enemyIgnoreDistance;

    @XmlElement(name = "EnemyAttackDistance")
    @FieldSpec(type = FLOAT, at = 8, unit = DISTANCE, means = "An enemy who comes this near interrupts the run.")
    FloatValue enemyAttackDistance;

    @XmlElement(name = "DamageThreshold")
    @FieldSpec(
            type = INT32,
            at = 12,
            unit = HIT_POINTS,
            means = "This much damage from a near enemy interrupts the run.")
    IntValue damageThreshold;

    @XmlElement(name = "FightTimer")
    @FieldSpec(type = INT32, at = 16, unit = FRAMES, means = "How long the AI fights before it runs on; 0 is no limit.")
    IntValue fightTimer;

    public FloatValue searchDistance() {
        return searchDistance;
    }

    public FloatValue enemyIgnoreDistance() {
        return enemyIgnoreDistance;
    }

    public FloatValue enemyAttackDistance() {
        return enemyAttackDistance;
    }

    public IntValue damageThreshold() {
        return damageThreshold;
    }

    public IntValue fightTimer() {
        return fightTimer;
    }
}
