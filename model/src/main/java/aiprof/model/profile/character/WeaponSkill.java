package aiprof.model.profile.character;

import static aiprof.model.field.MeasureUnit.DISTANCE;
import static aiprof.model.field.MeasureUnit.FACTOR;
import static aiprof.model.field.MeasureUnit.FRAMES;
import static aiprof.model.field.MeasureUnit.SINE;
import static aiprof.model.field.ScalarType.FLOAT;
import static aiprof.model.field.ScalarType.INT16;

import aiprof.model.field.FieldGroup;
import aiprof.model.field.FieldSpec;
import aiprof.model.field.FloatValue;
import aiprof.model.field.GroupLayout;
import aiprof.model.field.IntValue;
import jakarta.xml.bind.annotation.XmlElement;

/** How well a class shoots the weapons of one skill index. */
@GroupLayout(bytes = 24)
public final class WeaponSkill extends FieldGroup {
    @XmlElement(name = "RecoilCompensation")
    @FieldSpec(type = FLOAT, at = 0, means = "The share of each shot's kick that the AI absorbs, from 0 to 1.")
    FloatValue recoilCompensation;

    @XmlElement(name = "BestAimingAngle")
    @FieldSpec(
            type = FLOAT,
            at = 4,
            unit = SINE,
            dead = true,
            means =
                    "A floor on the trigger tolerance that applies only within 10 units, so it does nothing in practice.")
    FloatValue bestAimingAngle;

    @XmlElement(name = "ShotGroupError")
    @FieldSpec(
            type = FLOAT,
            at = 8,
            unit = DISTANCE,
            means = "The random aim offset added after each shot, for each 100 units of distance.")
    FloatValue shotGroupError;

    @XmlElement(name = "ShotGroupDecay")
    @FieldSpec(
            type = FLOAT,
            at = 12,
            means = "The share of the aim offset that carries over to the next shot, from 0 to 1.")
    FloatValue shotGroupDecay;

    @XmlElement(name = "ShootingInaccuracyMultiplier")
    @FieldSpec(
            type = FLOAT,
            at = 16,
            unit = FACTOR,
            means = "Scales the cone of a particle emitter whose direction is Inaccurate, and nothing else.")
    FloatValue shootingInaccuracyMultiplier;

    @XmlElement(name = "MinShotDelay")
    @FieldSpec(type = INT16, at = 20, unit = FRAMES, means = "The shortest pause between shots or bursts.")
    IntValue minShotDelay;

    @XmlElement(name = "MaxShotDelay")
    @FieldSpec(type = INT16, at = 22, unit = FRAMES, means = "The limit of the pause between shots or bursts.")
    IntValue maxShotDelay;

    public FloatValue recoilCompensation() {
        return recoilCompensation;
    }

    public FloatValue bestAimingAngle() {
        return bestAimingAngle;
    }

    public FloatValue shotGroupError() {
        return shotGroupError;
    }

    public FloatValue shotGroupDecay() {
        return shotGroupDecay;
    }

    public FloatValue shootingInaccuracyMultiplier() {
        return shootingInaccuracyMultiplier;
    }

    public IntValue minShotDelay() {
        return minShotDelay;
    }

    public IntValue maxShotDelay() {
        return maxShotDelay;
    }
}
