package aiprof.simulator.setup;

import aiprof.model.format.index.BaseIndexReader;
import aiprof.model.mechanics.moves.AnimationLibrary;
import aiprof.model.profile.ProfileKind;
import aiprof.model.profile.animation.AnimationSet;
import aiprof.model.profile.character.CharacterClass;
import aiprof.model.profile.game.SpawnFlag;
import aiprof.model.source.EnglishWords;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;

/** What a reader must know about a fighter's body. It is worked out late, since a value may have been tried in its place. */
final class FighterCaveats {
    private FighterCaveats() {}

    static List<String> of(Fighter fighter) {
        List<String> caveats = new ArrayList<>();
        if (fighter.spawn().flags().has(SpawnFlag.Unkillable)) {
            caveats.add("It is Unkillable: hits leave it 1 hit point, so only a drop can kill it.");
        }
        if (fighter.spawn().inventory().invisibility().use().isAbove(0)) {
            caveats.add(
                    "It starts invisible. An enemy that knows of it loses track only when HostileThreatDefiniteTimer runs out, and each blow renews that.");
        }
        FighterProfile body = fighter.piece(ProfileKind.ONCC).orElseThrow();
        if (!body.isBuiltIn()) {
            missingAnimations(fighter.characterClass(), body).ifPresent(caveats::add);
        }
        return caveats;
    }

    private static Optional<String> missingAnimations(CharacterClass characterClass, FighterProfile body) {
        if (body.workspace().lacksBaseValues()) {
            return Optional.of("Stand-ins take the place of any animations and particles that are the game's. "
                    + BaseIndexReader.NEEDS_VALUES);
        }
        String set = "animation set "
                + EnglishWords.quote(characterClass.animations().toString());
        if (body.scope()
                .follow(characterClass.animations(), AnimationSet.class)
                .found()
                .isEmpty()) {
            return Optional.of(
                    "Its " + set
                            + " is not in the files given, so invented moves stand in for all of its own. --base supplies the game's.");
        }
        return AnimationLibrary.of(characterClass, body.scope()).isComplete()
                ? Optional.empty()
                : Optional.of(
                        "Part of its " + set
                                + " is not in the files given, so invented moves stand in for those that are missing. --base supplies the game's.");
    }
}
