package aiprof.model.profile.weapon;

import static aiprof.model.field.MeasureUnit.FRAMES;
import static aiprof.model.field.ScalarType.INT16;
import static aiprof.model.field.ScalarType.MATRIX4X3;
import static aiprof.model.field.ScalarType.STRING;

import aiprof.model.field.FieldGroup;
import aiprof.model.field.FieldSpec;
import aiprof.model.field.GroupLayout;
import aiprof.model.field.IntValue;
import aiprof.model.field.TextValue;
import aiprof.model.field.VectorValue;
import jakarta.xml.bind.annotation.XmlElement;

/** A particle attached to a gun. */
@GroupLayout(bytes = 80)
public final class WeaponParticle extends FieldGroup {
    @XmlElement(name = "Transform")
    @FieldSpec(
            type = MATRIX4X3,
            at = 0,
            means = "Where the particle sits. Numbers 4 to 6 are the barrel's direction, and 10 to 12 the muzzle.")
    VectorValue transform;

    @XmlElement(name = "ParticleClass")
    @FieldSpec(
            type = STRING,
            bytes = 16,
            at = 48,
            refers = "PAR3",
            ifMissing = "The weapon fires nothing.",
            means = "The particle class, without a tag. It normally emits the projectile.")
    TextValue particleClass;

    @XmlElement(name = "UsedAmmo")
    @FieldSpec(type = INT16, at = 68, means = "The ammunition that one shot spends.")
    IntValue usedAmmo;

    @XmlElement(name = "ShotDelay")
    @FieldSpec(type = INT16, at = 70, unit = FRAMES, means = "How long a shot blocks the weapon.")
    IntValue shotDelay;

    @XmlElement(name = "RoughJusticeShotDelay")
    @FieldSpec(type = INT16, at = 72, unit = FRAMES, means = "The player's shot delay under the Rough Justice cheat.")
    IntValue roughJusticeShotDelay;

    @XmlElement(name = "ActiveFrames")
    @FieldSpec(type = INT16, at = 74, unit = FRAMES, means = "The shortest time that the trigger stays down.")
    IntValue activeFrames;

    @XmlElement(name = "TriggeredBy")
    @FieldSpec(type = INT16, at = 76, means = "0 for the primary fire, 1 for the secondary.")
    IntValue triggeredBy;

    @XmlElement(name = "DelayBeforeFiring")
    @FieldSpec(type = INT16, at = 78, unit = FRAMES, means = "The wait between pulling the trigger and the first shot.")
    IntValue delayBeforeFiring;

    public VectorValue transform() {
        return transform;
    }

    public TextValue particleClass() {
        return particleClass;
    }

    public IntValue usedAmmo() {
        return usedAmmo;
    }

    public IntValue shotDelay() {
        return shotDelay;
    }

    public IntValue activeFrames() {
        return activeFrames;
    }

    public IntValue triggeredBy() {
        return triggeredBy;
    }

    public IntValue delayBeforeFiring() {
        return delayBeforeFiring;
    }
}
