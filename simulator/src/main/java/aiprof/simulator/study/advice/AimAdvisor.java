package aiprof.simulator.study.advice;

import aiprof.model.field.FieldValue;
import aiprof.model.field.FloatValue;
import aiprof.model.mechanics.particle.EmitterSpec;
import aiprof.model.mechanics.weapon.FiringModeParticles;
import aiprof.model.profile.character.TargetingConstants;
import aiprof.model.profile.weapon.WeaponClass;
import aiprof.model.source.NumberText;
import aiprof.simulator.run.result.Advice;
import aiprof.simulator.run.result.AimStatistics;
import aiprof.simulator.setup.Fighter;
import aiprof.simulator.world.assumption.Assumption;
import java.util.Optional;

/** Traces a miss to the field that causes it. */
public final class AimAdvisor {
    /** A steady error smaller than a body's radius still hits. */
    private static final double HARMLESS_LEAD = 3;

    /** How far a ratio may be from 1 and still count as right. */
    private static final double TOLERANCE = 0.1;

    private AimAdvisor() {}

    /** Explains why the fighter's shots lead or trail a steadily crossing target, if they do. */
    public static Optional<Advice> lead(Fighter fighter, AimStatistics aim) {
        if (Math.abs(aim.lead()) < HARMLESS_LEAD || fighter.weapon().isEmpty()) {
            return Optional.empty();
        }
        WeaponClass weapon = fighter.weapon().get();
        FloatValue believed = weapon.firingModes().get(0).predictionSpeed();
        TargetingConstants targeting = fighter.characterClass().ai().targeting();
        Optional<FiringModeParticles> known = FiringModeParticles.of(weapon, 0, fighter.weaponScope())
                .filter(pull -> pull.missing().isEmpty());
        if (known.filter(pull -> pull.chain().damages().isEmpty()).isPresent()) {
            return Optional.empty();
        }
        Optional<EmitterSpec> shot = known.flatMap(FiringModeParticles::shot);
        String kind = aim.lead() > 0 ? "shots-lead" : "shots-trail";
        String finding = "Its shots " + (aim.lead() > 0 ? "lead" : "trail") + " a crossing target by a mean of "
                + NumberText.fixed(Math.abs(aim.lead()), 1) + " u. ";
        FieldValue cause = believed;
        String explanation;
        if (shot.isPresent()
                && shot.get().whySpeedVaries().isEmpty()
                && isOff(believed.orNaN() / shot.get().speed().mean())) {
            explanation = "PredictionSpeed is " + believed + ", but they fly at "
                    + NumberText.brief(shot.get().speed().mean()) + " u/s.";
        } else if (isOff(targeting.predictAmount().orNaN())) {
            cause = targeting.predictAmount();
            explanation = "PredictAmount is " + cause + ", where 1 is a full lead.";
        } else if (!hasOrderedLags(targeting)) {
            cause = targeting.predictDelayFrames();
            explanation = "A true lead needs 1 <= PredictDelayFrames < PredictVelocityFrames <= PredictTrendFrames.";
        } else if (shot.isEmpty()
                && !weapon.firingModes().get(0).projectileSpeed().isAbove(0)) {
            explanation = "PredictionSpeed is " + believed
                    + ", but the weapon's particles were not supplied, so the shots fly at an assumed speed. Supply them, or give the true speed with --assume "
                    + Assumption.SHOT_SPEED.key() + "=NUMBER.";
        } else {
            explanation =
                    (aim.lead() > 0 ? "Raise" : "Lower") + " PredictionSpeed from " + believed + " to correct that.";
        }
        return Optional.of(new Advice(kind, fighter.name(), finding + explanation, cause.sourceRange()));
    }

    /** Advice for an armed fighter that did not fire a single shot. */
    public static Advice neverFires(Fighter fighter) {
        return new Advice(
                "never-fires",
                fighter.name(),
                "It never fired this weapon, even at a practice target. Run 'aiprof validate' on the weapon.",
                fighter.weapon().orElseThrow().firingModes().get(0).sourceRange());
    }

    private static boolean hasOrderedLags(TargetingConstants targeting) {
        return targeting.predictDelayFrames().isAtLeast(1)
                && targeting.predictDelayFrames().isBelow(targeting.predictVelocityFrames())
                && !targeting.predictVelocityFrames().isAbove(targeting.predictTrendFrames());
    }

    private static boolean isOff(double ratio) {
        return !(Math.abs(ratio - 1) <= TOLERANCE);
    }
}
