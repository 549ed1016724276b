package aiprof.simulator.study.why;

import aiprof.model.field.FieldNode;
import aiprof.model.mechanics.fighter.DefaultProfiles;
import aiprof.model.mechanics.moves.AnimationLibrary;
import aiprof.model.mechanics.moves.TechniqueAnalysis;
import aiprof.model.profile.ProfileKind;
import aiprof.model.profile.animation.Animation;
import aiprof.model.source.EnglishWords;
import aiprof.model.source.SourceRange;
import aiprof.simulator.setup.Fighter;
import aiprof.simulator.setup.FighterProfile;
import aiprof.simulator.setup.FighterVariantFactory;
import aiprof.simulator.study.advice.TechniqueVerdict;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.function.UnaryOperator;

/** Lists the remedies for a technique that are no change to one value of the fighter's: another profile, a link, or another fight. */
final class IndirectTechniqueRemedyFinder {
    private static final int GROUP = 3;

    private IndirectTechniqueRemedyFinder() {}

    static List<Remedy> of(TechniqueVerdict verdict, AbilityTestFight situation, Fighter gunman) {
        Fighter fighter = situation.sides().subject();
        SourceRange origin = verdict.origin();
        if (verdict.elsewhere().isPresent()) {
            return List.of(otherProfile(verdict, fighter, verdict.elsewhere().get()));
        }
        List<Remedy> remedies = new ArrayList<>();
        AnimationLibrary library = fighter.animations();
        situation.watched().stream()
                .flatMap(technique -> TechniqueAnalysis.of(technique, library).unlinkedFollowUp().stream())
                .forEach(unlinked -> remedies.add(withoutPauses(fighter, unlinked.earlier())));
        if (!situation.prolonged()) {
            remedies.add(otherFight(
                    MistakeLikelihood.ORDINARY,
                    origin,
                    "Try it in a group, as in " + fighter.name() + ",count=" + GROUP + ".",
                    sides -> sides.inGroups(GROUP, 1)));
            remedies.add(otherFight(
                    MistakeLikelihood.REDESIGN,
                    origin,
                    "Try it against a group of " + GROUP + ".",
                    sides -> sides.inGroups(1, GROUP)));
            remedies.add(otherFight(
                    MistakeLikelihood.REDESIGN,
                    origin,
                    "Try it against an enemy with a gun, such as " + gunman.name() + ".",
                    sides -> sides.oneAgainst(gunman)));
            Fighter striker = FighterVariantFactory.withPart(gunman, ProfileKind.ONWC, Optional.empty());
            remedies.add(otherFight(
                    MistakeLikelihood.REDESIGN,
                    origin,
                    "Try it against an enemy that fights hand to hand, such as " + DefaultProfiles.NAME + ".",
                    sides -> sides.oneAgainst(striker)));
        }
        return remedies;
    }

    private static Remedy otherProfile(
            TechniqueVerdict verdict, Fighter fighter, TechniqueVerdict.Elsewhere elsewhere) {
        Optional<FighterProfile> profile =
                Optional.of(FighterVariantFactory.part(elsewhere.workspace(), elsewhere.profile()));
        return new Remedy(
                MistakeLikelihood.EDITED,
                elsewhere.advice(),
                verdict.origin(),
                List.of(),
                sides -> sides.withSubject(FighterVariantFactory.withPart(fighter, ProfileKind.MELE, profile)));
    }

    private static Remedy withoutPauses(Fighter fighter, Animation earlier) {
        FieldNode pause = earlier.node().child("Pause");
        FieldNode none = pause.replacing(node -> node.children().isEmpty() ? node.withValue(0L) : null);
        return new Remedy(
                MistakeLikelihood.WRONG_PART,
                "Set both pauses of " + EnglishWords.quote(pause.resource())
                        + " to 0, so that it needs no link in its DirectAnimations.",
                pause.sourceRange(),
                List.of(),
                sides -> sides.withSubject(FighterVariantFactory.replacing(fighter, ProfileKind.TRAM, pause, none)));
    }

    private static Remedy otherFight(
            MistakeLikelihood suspicion, SourceRange origin, String advice, UnaryOperator<Sides> edit) {
        return new Remedy(suspicion, advice, origin, List.of(), edit);
    }
}
