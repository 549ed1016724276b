package aiprof.simulator.study.advice;

import aiprof.model.field.FieldValue;
import aiprof.model.mechanics.moves.AnimationLibrary;
import aiprof.model.mechanics.moves.MeleeMoveMetadata;
import aiprof.model.mechanics.moves.TechniqueAnalysis;
import aiprof.model.mechanics.moves.ZeroWeightReason;
import aiprof.model.profile.combat.CombatProfile;
import aiprof.model.profile.game.SpawnFlag;
import aiprof.model.profile.melee.MeleeProfile;
import aiprof.model.profile.melee.Technique;
import aiprof.model.profile.melee.TechniqueBranch;
import aiprof.model.profile.melee.TechniqueMove;
import aiprof.model.source.EnglishWords;
import aiprof.model.source.NumberText;
import aiprof.model.source.SourceRange;
import aiprof.simulator.run.result.FighterStatistics;
import aiprof.simulator.run.result.TechniqueStatistics;
import aiprof.simulator.setup.Fighter;
import aiprof.simulator.world.TechniqueAbortReason;
import java.util.Map;
import java.util.Optional;

/** The checks that stop a fighter from using one of its techniques, in the order the game applies them. */
record TechniqueBlockerFinder(
        Fighter fighter,
        AnimationLibrary library,
        FighterStatistics result,
        Technique technique,
        TechniqueStatistics tally) {
    TechniqueVerdict first() {
        if (tally.chosen() > 0) {
            return missingAnimation(
                            check(),
                            "It was chosen " + NumberText.count(tally.chosen())
                                    + " times, but cannot be played to its end. ")
                    .or(this::unlinkedFollowUp)
                    .orElseGet(this::inUse);
        }
        if (result.techniques().stream().noneMatch(TechniqueBlockerFinder::wasWeighed)) {
            return neverInMelee();
        }
        return broken().or(this::listUnused).orElseGet(this::weightless);
    }

    private static boolean wasWeighed(TechniqueStatistics tally) {
        return tally.meanWeight() > 0 || !tally.zeroedBy().isEmpty();
    }

    private TechniqueVerdict inUse() {
        String picks = "It was chosen " + NumberText.count(tally.chosen()) + " times, which is "
                + NumberText.percent(tally.share(), 1) + " of the " + EnglishWords.key(tally.branch()) + " picks";
        Map.Entry<TechniqueAbortReason, Long> aborts = tally.abortedBy().entrySet().stream()
                .filter(each -> !each.getKey().isRoutine())
                .findFirst()
                .orElse(null);
        if (aborts != null && 2 * aborts.getValue() > tally.chosen()) {
            TechniqueAbortReason reason = aborts.getKey();
            return answer(
                    reason.key(),
                    picks + ", but it aborted " + NumberText.count(aborts.getValue()) + " times, because "
                            + reason.meaning() + ".",
                    TechniqueRemedy.of(reason));
        }
        String hindrance = tally.mainZeroReason()
                .map(reason -> " When it has no weight, that is mostly because " + described(reason) + ".")
                .orElse("");
        return answer("none", picks + "." + hindrance, TechniqueRemedy.of(ZeroWeightReason.WEIGHT_ZERO));
    }

    private TechniqueVerdict neverInMelee() {
        CombatProfile combat = fighter.combat();
        String lead = "The fighter never entered melee";
        if (fighter.spawn().flags().has(SpawnFlag.NonCombatant)) {
            return answer(
                    "never-in-melee",
                    lead + ": it is a NonCombatant.",
                    false,
                    fighter.spawn().flags().sourceRange());
        }
        if (combat.behaviors().slots().stream().anyMatch(slot -> slot.toString().endsWith("Melee"))) {
            return answer(
                    "never-in-melee",
                    lead + ": the fights ended before a Melee behaviour brought it within reach.",
                    true,
                    combat.behaviors().sourceRange());
        }
        if (fighter.weapon().isPresent()) {
            return answer(
                    "never-in-melee",
                    lead
                            + ". While its gun is loaded, MeleeOverride counts only inside half the gun's MinShootingDistance.",
                    false,
                    combat.behaviors().shortRange().sourceRange());
        }
        return answer(
                "never-in-melee",
                lead + ": no behaviour of " + EnglishWords.quote(combat.displayName())
                        + " is Melee, and its NoGunBehavior is "
                        + combat.combat().noGunBehavior() + ".",
                false,
                combat.combat().noGunBehavior().sourceRange());
    }

    private TechniqueAnalysis check() {
        return TechniqueAnalysis.of(technique, library());
    }

    private Optional<TechniqueVerdict> broken() {
        TechniqueAnalysis check = check();
        return check.never(tally.branch())
                .map(never -> missingAnimation(check, "")
                        .filter(unused -> never.reason() != ZeroWeightReason.WEIGHT_ZERO)
                        .orElseGet(() -> answer(
                                never.reason().key(),
                                "It can never have weight, because " + described(never.reason()) + ".",
                                TechniqueRemedy.of(never.reason()))));
    }

    private Optional<TechniqueVerdict> missingAnimation(TechniqueAnalysis check, String lead) {
        return check.broken()
                .filter(broken -> broken.fault() == TechniqueAnalysis.Fault.NO_ANIMATION)
                .map(broken -> answer(
                        "missing-animation",
                        lead + "The animation set "
                                + EnglishWords.quote(library().name()) + " has no animation for its move "
                                + broken.move().type()
                                + (comesInALaterLevel(broken.move())
                                        ? " whose FirstLevel is this level or an earlier one."
                                        : "."),
                        false,
                        broken.move().sourceRange()));
    }

    private boolean comesInALaterLevel(TechniqueMove move) {
        AnimationLibrary inAnyLevel = AnimationLibrary.of(fighter.characterClass(), fighter.classScope());
        return move.knownType()
                .map(MeleeMoveMetadata::of)
                .filter(spec -> library.lacks(spec) && !inAnyLevel.lacks(spec))
                .isPresent();
    }

    private Optional<TechniqueVerdict> unlinkedFollowUp() {
        return check().unlinkedFollowUp()
                .map(unlinked -> answer(
                        TechniqueAbortReason.NO_DIRECT_LINK.key(),
                        "It was chosen " + NumberText.count(tally.chosen()) + " times, but its move "
                                + unlinked.move().type() + " is never played: "
                                + EnglishWords.quote(unlinked.earlier().node().resource())
                                + " has a pause, and does not list "
                                + EnglishWords.quote(unlinked.followUp().node().resource())
                                + " in its DirectAnimations.",
                        false,
                        unlinked.move().sourceRange()));
    }

    private Optional<TechniqueVerdict> listUnused() {
        if (wasWeighed(tally)) {
            return Optional.empty();
        }
        if (tally.branch() == TechniqueBranch.MANEUVER) {
            return Optional.of(answer(
                    "needs-group",
                    "Maneuvers are used only while an AI waits for its allies to take their turn at an enemy.",
                    false,
                    technique.sourceRange()));
        }
        MeleeProfile melee = fighter.melee().orElseThrow();
        if (tally.branch() == TechniqueBranch.ATTACK) {
            return Optional.of(answer(
                    "never-attacks",
                    "The fighter was in melee, but never had a turn to attack.",
                    false,
                    technique.sourceRange()));
        }
        if (result.defence().blowsTaken() + result.defence().blocks() == 0) {
            return Optional.of(answer(
                    "never-attacked",
                    "Evades answer blows, and the enemy never struck one.",
                    false,
                    technique.sourceRange()));
        }
        FieldValue roll = melee.notice().is(0) ? melee.notice() : melee.dodge().base();
        return Optional.of(answer(
                "never-dodges",
                "The fighter never decided to dodge: its " + roll.node().path() + " is " + roll + ".",
                false,
                roll.sourceRange()));
    }

    private TechniqueVerdict weightless() {
        if (tally.meanWeight() > 0) {
            return answer(
                    "outweighed",
                    "It sometimes had weight, but so little that it was never drawn.",
                    TechniqueRemedy.of(ZeroWeightReason.WEIGHT_ZERO));
        }
        ZeroWeightReason reason = tally.mainZeroReason().orElseThrow();
        return answer(
                reason.key(),
                "It never had weight, mostly because " + described(reason) + ".",
                TechniqueRemedy.of(reason));
    }

    private static String described(ZeroWeightReason reason) {
        return reason.meaning()
                + (reason.gameLabel().isEmpty() ? "" : " (" + reason.gameLabel() + " in the game's debug display)");
    }

    private TechniqueVerdict answer(String obstacle, String message, TechniqueRemedy remedy) {
        return answer(obstacle, message, remedy.geometric(), remedy.placeIn(technique));
    }

    private TechniqueVerdict answer(String obstacle, String message, boolean assumed, SourceRange sourceRange) {
        return new TechniqueVerdict(
                tally.name(), obstacle, message, assumed, sourceRange, Optional.of(tally), Optional.empty());
    }
}
