package aiprof.simulator.study.playtest;

import aiprof.model.mechanics.fighter.CharacterWithProfiles;
import aiprof.model.mechanics.moves.AnimationLibrary;
import aiprof.model.profile.ProfileKind;
import aiprof.model.profile.animation.AnimationSet;
import aiprof.model.profile.character.CharacterClass;
import aiprof.model.workspace.WorkspaceEntry;
import aiprof.simulator.setup.Fighter;
import aiprof.simulator.setup.FighterProfile;
import java.util.Optional;

/** Finds why a simulated fight would not be the game's: something that the files name is missing or damaged. */
final class MissingFighterPartFinder {
    private MissingFighterPartFinder() {}

    /** A sentence on the first thing found. */
    static Optional<String> of(Fighter fighter) {
        return fighter.pieces().values().stream()
                .flatMap(piece -> (piece.isBuiltIn() ? standIn(fighter, piece) : faultOf(fighter, piece)).stream())
                .findFirst();
    }

    /** A default is no stand-in where it was asked for, or where a profile fights alone and names none. */
    private static Optional<String> standIn(Fighter fighter, FighterProfile piece) {
        boolean isWanted = !piece.kind().isOwn()
                && fighter.pieces().values().stream()
                        .filter(referrer -> !referrer.isBuiltIn())
                        .filter(referrer -> referrer.kind() == ProfileKind.CHAR || referrer.kind() == ProfileKind.ONCC)
                        .flatMap(
                                referrer -> CharacterWithProfiles.referenceTo(piece.kind(), referrer.profile()).stream()
                                        .map(reference -> CharacterWithProfiles.follow(
                                                piece.kind(), reference, referrer.scope())))
                        .findFirst()
                        .filter(lookup -> lookup.found().isEmpty())
                        .isPresent();
        return isWanted ? lacking(fighter, piece.kind().noun()) : Optional.empty();
    }

    private static Optional<String> faultOf(Fighter fighter, FighterProfile piece) {
        WorkspaceEntry file = piece.source().orElseThrow().entry();
        if (file.resource().problems().stream()
                .anyMatch(problem -> problem.kind().breaksImport())) {
            return Optional.of(
                    "OniSplit would reject or misread " + file.input().path() + ".");
        }
        if (!piece.workspace().failedPatches().isEmpty()) {
            return Optional.of("The patch at "
                    + piece.workspace().failedPatches().get(0).origin() + " did not take its full effect.");
        }
        if (piece.profile() instanceof CharacterClass own
                && (piece.workspace().lacksBaseValues()
                        || piece.scope()
                                .follow(own.animations(), AnimationSet.class)
                                .found()
                                .isEmpty()
                        || !AnimationLibrary.of(own, piece.scope()).isComplete())) {
            return lacking(fighter, "animations");
        }
        return piece.kind() == ProfileKind.ONWC
                        && fighter.allProfiles().stream().noneMatch(part -> part.kind() == ProfileKind.PAR3)
                ? lacking(fighter, "projectile")
                : Optional.empty();
    }

    private static Optional<String> lacking(Fighter fighter, String what) {
        return Optional.of("The files lack the " + what + " of " + fighter.name() + ". Give the game with --base.");
    }
}
