package aiprof.simulator.insight;

import aiprof.model.moves.AnimationLibrary;
import aiprof.model.moves.TechniqueCheck;
import aiprof.model.moves.ZeroReason;
import aiprof.model.profile.combat.CombatProfile;
import aiprof.model.profile.melee.Branch;
import aiprof.model.profile.melee.MeleeProfile;
import aiprof.model.profile.melee.Technique;
import aiprof.model.source.Origin;
import aiprof.model.source.Words;
import aiprof.model.value.Value;
import aiprof.simulator.core.AbortReason;
import aiprof.simulator.result.FighterResult;
import aiprof.simulator.result.TechniqueResult;
import aiprof.simulator.roster.Fighter;
import java.util.Optional;

/** The checks that stop a fighter from using one of its techniques, in the order the game applies them. */
record Obstacles(Fighter fighter, FighterResult result, Technique technique, TechniqueResult tally) {
    Answer first(boolean hasAllies) {
        if (tally.chosen() > 0) {
            return missingAnimation(
                            check(),
                            "It was chosen " + Figures.count(tally.chosen())
                                    + " times, but cannot be played to its end. ")
                    .orElseGet(this::inUse);
        }
        if (result.techniques().stream().noneMatch(Obstacles::wasWeighed)) {
            return neverInMelee();
        }
        return broken().or(() -> listUnused(hasAllies)).orElseGet(this::weightless);
    }

    private static boolean wasWeighed(TechniqueResult tally) {
        return tally.meanWeight() > 0 || !tally.zeroedBy().isEmpty();
    }

    private Answer inUse() {
        String picks = "It was chosen " + Figures.count(tally.chosen()) + " times, which is "
                + Figures.percent(tally.share(), 1) + " of the " + Words.key(tally.branch()) + " picks";
        if (2 * tally.aborted() > tally.chosen()) {
            AbortReason reason = tally.mainAbortReason().orElseThrow();
            return answer(
                    reason.key(),
                    picks + ", but it aborted " + Figures.count(tally.aborted()) + " times, mostly because "
                            + reason.meaning() + ".",
                    Remedy.of(reason));
        }
        String hindrance = tally.mainZeroReason()
                .map(reason -> " When it has no weight, that is mostly because " + described(reason) + ".")
                .orElse("");
        return answer(
                "none", picks + "." + hindrance, new Remedy("Weight", "Raise its Weight to see more of it.", false));
    }

    private Answer neverInMelee() {
        CombatProfile combat = fighter.combat();
        String lead = "The fighter never entered melee";
        if (combat.behaviors().slots().stream().anyMatch(slot -> slot.toString().endsWith("Melee"))) {
            return answer(
                    "never-in-melee",
                    lead + ": the fights ended before a Melee behaviour brought it within reach.",
                    "Try a smaller --distance, or put Melee in more of its Behaviors.",
                    true,
                    combat.behaviors().origin());
        }
        if (fighter.weapon().isPresent()) {
            return answer(
                    "never-in-melee",
                    lead
                            + ". While its gun is loaded, MeleeOverride counts only inside half the gun's MinShootingDistance.",
                    "Put Melee in the ShortRange behaviour of " + Words.quote(combat.displayName())
                            + ", or take its gun away.",
                    false,
                    combat.behaviors().shortRange().origin());
        }
        return answer(
                "never-in-melee",
                lead + ": no behaviour of " + Words.quote(combat.displayName()) + " is Melee, and its NoGunBehavior is "
                        + combat.combat().noGunBehavior() + ".",
                "Put Melee in its Behaviors, or in NoGunBehavior under HoldAndFire or FiringCharge.",
                false,
                combat.combat().noGunBehavior().origin());
    }

    private AnimationLibrary library() {
        return AnimationLibrary.of(fighter.characterClass(), fighter.classScope());
    }

    private TechniqueCheck check() {
        return TechniqueCheck.of(technique, library());
    }

    private Optional<Answer> broken() {
        TechniqueCheck check = check();
        return check.never(tally.branch())
                .map(never -> missingAnimation(check, "")
                        .filter(unused -> never.reason() != ZeroReason.WEIGHT_ZERO)
                        .orElseGet(() -> answer(
                                never.reason().key(),
                                "It can never have weight, because " + described(never.reason()) + ".",
                                Remedy.of(never.reason()))));
    }

    private Optional<Answer> missingAnimation(TechniqueCheck check, String lead) {
        return check.broken()
                .filter(broken -> broken.fault() == TechniqueCheck.Fault.NO_ANIMATION)
                .map(broken -> answer(
                        "missing-animation",
                        lead + "The animation set " + Words.quote(library().name()) + " has no animation for its move "
                                + broken.move().type() + ".",
                        "Add one to the set, or use another move.",
                        false,
                        broken.move().origin()));
    }

    private Optional<Answer> listUnused(boolean hasAllies) {
        if (wasWeighed(tally)) {
            return Optional.empty();
        }
        if (tally.branch() == Branch.MANEUVER) {
            String advice = hasAllies
                    ? "Try a larger group against one enemy."
                    : "Try a group, as in " + fighter.name() + ",count=3, or move it to Attacks.";
            return Optional.of(answer(
                    "needs-group",
                    "Maneuvers are used only while an AI waits for its allies to take their turn at an enemy.",
                    advice,
                    false,
                    technique.origin()));
        }
        MeleeProfile melee = fighter.melee().orElseThrow();
        if (tally.branch() == Branch.ATTACK) {
            return Optional.of(answer(
                    "never-attacks",
                    "The fighter was in melee, but never had a turn to attack.",
                    "Try a weaker enemy.",
                    false,
                    technique.origin()));
        }
        if (result.defence().blowsTaken() + result.defence().blocks() == 0) {
            return Optional.of(answer(
                    "never-attacked",
                    "Evades answer blows, and the enemy never struck one.",
                    "Try an enemy that fights hand to hand.",
                    false,
                    technique.origin()));
        }
        Value roll = melee.notice().is(0) ? melee.notice() : melee.dodge().base();
        return Optional.of(answer(
                "never-dodges",
                "The fighter never decided to dodge: its " + roll.node().path() + " is " + roll + ".",
                "Raise it.",
                false,
                roll.origin()));
    }

    private Answer weightless() {
        if (tally.meanWeight() > 0) {
            return answer(
                    "outweighed",
                    "It sometimes had weight, but so little that it was never drawn.",
                    new Remedy("Weight", "Raise its Weight.", false));
        }
        ZeroReason reason = tally.mainZeroReason().orElseThrow();
        return answer(
                reason.key(), "It never had weight, mostly because " + described(reason) + ".", Remedy.of(reason));
    }

    private static String described(ZeroReason reason) {
        return reason.meaning()
                + (reason.gameLabel().isEmpty() ? "" : " (" + reason.gameLabel() + " in the game's debug display)");
    }

    private Answer answer(String obstacle, String message, Remedy remedy) {
        return answer(obstacle, message, remedy.advice(), remedy.geometric(), remedy.placeIn(technique));
    }

    private Answer answer(String obstacle, String message, String advice, boolean assumed, Origin origin) {
        return new Answer(fighter.name(), result.side(), tally.name(), obstacle, message, advice, assumed, origin);
    }
}
