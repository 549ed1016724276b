package aiprof.simulator.insight;

import aiprof.model.profile.character.Targeting;
import aiprof.model.profile.weapon.Weapon;
import aiprof.model.value.FloatValue;
import aiprof.model.value.Value;
import aiprof.model.weapon.Emission;
import aiprof.model.weapon.Firing;
import aiprof.simulator.assumed.Assumption;
import aiprof.simulator.result.Aim;
import aiprof.simulator.result.Insight;
import aiprof.simulator.roster.Fighter;
import java.util.Optional;

/** Traces a miss to the field that causes it. */
public final class AimInsights {
    /** A steady error smaller than a body's radius still hits. */
    private static final double HARMLESS_LEAD = 3;

    /** How far a ratio may be from 1 and still count as right. */
    private static final double TOLERANCE = 0.1;

    private AimInsights() {}

    /** Explains why the fighter's shots lead or trail a steadily crossing target, if they do. */
    public static Optional<Insight> lead(Fighter fighter, Aim aim) {
        if (Math.abs(aim.lead()) < HARMLESS_LEAD || fighter.weapon().isEmpty()) {
            return Optional.empty();
        }
        Weapon weapon = fighter.weapon().get();
        FloatValue believed = weapon.firingModes().get(0).predictionSpeed();
        Targeting targeting = fighter.characterClass().ai().targeting();
        Optional<Emission> shot = Firing.of(weapon, 0, fighter.weaponScope())
                .filter(firing -> firing.missing().isEmpty())
                .flatMap(Firing::shot);
        String kind = aim.lead() > 0 ? "shots-lead" : "shots-trail";
        String finding = "Its shots " + (aim.lead() > 0 ? "lead" : "trail") + " a crossing target by a mean of "
                + Figures.fixed(Math.abs(aim.lead()), 1) + " u. ";
        Value cause = believed;
        String explanation;
        if (shot.isPresent()
                && shot.get().whySpeedVaries().isEmpty()
                && isOff(believed.orNaN() / shot.get().speed().mean())) {
            explanation = "PredictionSpeed is " + believed + ", but they fly at "
                    + Figures.brief(shot.get().speed().mean()) + " u/s.";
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
        return Optional.of(new Insight(kind, fighter.name(), finding + explanation, cause.origin()));
    }

    /** Advice for an armed fighter that did not fire a single shot. */
    public static Insight neverFires(Fighter fighter) {
        return new Insight(
                "never-fires",
                fighter.name(),
                "It never fired this weapon, even at a practice target. Run 'aiprof validate' on the weapon.",
                fighter.weapon().orElseThrow().firingModes().get(0).origin());
    }

    private static boolean hasOrderedLags(Targeting targeting) {
        return targeting.predictDelayFrames().isAtLeast(1)
                && targeting.predictDelayFrames().isBelow(targeting.predictVelocityFrames())
                && !targeting.predictVelocityFrames().isAbove(targeting.predictTrendFrames());
    }

    private static boolean isOff(double ratio) {
        return !(Math.abs(ratio - 1) <= TOLERANCE);
    }
}
