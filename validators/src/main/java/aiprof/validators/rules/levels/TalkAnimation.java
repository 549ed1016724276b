package aiprof.validators.rules.levels;

import aiprof.model.field.EnumVocabulary;
import aiprof.model.field.IntValue;
import aiprof.model.field.Located;
import aiprof.model.field.Profile;
import aiprof.model.mechanics.fighter.PlayerTeamFinder;
import aiprof.model.mechanics.moves.AnimationLibrary;
import aiprof.model.profile.ProfileKind;
import aiprof.model.profile.character.CharacterClass;
import aiprof.model.profile.game.AnimationType;
import aiprof.model.profile.game.Team;
import aiprof.model.profile.level.Conversation;
import aiprof.model.profile.spawn.CharacterSpawn;
import aiprof.model.workspace.ReferenceScope;
import aiprof.model.workspace.Workspace;
import aiprof.model.workspace.names.CatalogEntry;
import aiprof.validators.rule.FindingCollector;
import aiprof.validators.rule.Rule;
import aiprof.validators.rule.facts.UnreplacedBaseProfiles;
import java.util.HashSet;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.stream.Stream;

/** A conversation's animation that the class of the one who should play it lacks. */
public final class TalkAnimation implements Rule {
    @Override
    public void check(Workspace workspace, FindingCollector collector) {

        Set<List<Profile>> checked = new HashSet<>();
        for (CharacterSpawn spawn : speakers(workspace)) {
            IntValue id = spawn.profileIds().neutralId();
            if (spawn.isPlayer()
                    || !id.isKnown()
                    || id.is(-1)
                    || spawn.team().or(Team.Neutral).isHostileTo(PlayerTeamFinder.around(spawn, workspace))) {
                continue;
            }
            ReferenceScope scope = workspace.scopeOf(spawn);
            Conversation talk =
                    scope.numbered(Conversation.class, id.get()).found().orElse(null);
            CharacterClass own = scope.classNamedBy(spawn.characterClass()).orElse(null);
            if (talk != null && own != null && checked.add(List.of(talk, own))) {
                Optional<CharacterClass> player = scope.objects(CharacterSpawn.class).stream()
                        .filter(CharacterSpawn::isPlayer)
                        .findFirst()
                        .flatMap(found -> scope.classNamedBy(found.characterClass()));
                Pairing pairing = new Pairing(workspace, spawn, talk, collector);
                talk.lines().forEach(line -> pairing.check(line, own, player));
            }
        }
    }

    /** The mod's characters, and the game's that have one of the mod's conversations. */
    private static List<CharacterSpawn> speakers(Workspace workspace) {
        Stream<CharacterSpawn> ofGame = workspace.resources().stream()
                .flatMap(resource -> resource.instances().stream())
                .filter(instance -> instance.kind() == ProfileKind.NEUT)
                .flatMap(talk -> workspace.references().usesOf(talk).stream())
                .filter(use -> use.entry().isBase())
                .flatMap(use -> CatalogEntry.holding(use).stream())
                .map(user -> (CharacterSpawn) user.instance().profile());
        return Stream.concat(workspace.profiles(CharacterSpawn.class).stream(), ofGame)
                .toList();
    }

    private record Pairing(Workspace workspace, CharacterSpawn spawn, Conversation talk, FindingCollector collector) {
        void check(Conversation.DialogLine line, CharacterClass own, Optional<CharacterClass> player) {
            if (line.flags().has(Conversation.LineFlag.GiveItems)) {
                if (AnimationLibrary.asSeenBySet(workspace, own).lacks(AnimationType.ActGive)) {
                    collector
                            .warning(
                                    inMod(line.flags()),
                                    "The class %s of %s has no ActGive animation, so the rewards of %s are never handed over.",
                                    own,
                                    spawn,
                                    talk)
                            .help("Add an animation of that type to its set, or use a class that has one.");
                }
            } else if (line.flags().isKnown()) {
                boolean playerSpeaks = line.flags().has(Conversation.LineFlag.IsPlayer);
                checkGesture(playerSpeaks ? line.otherAnim() : line.anim(), own);
                player.ifPresent(found -> checkGesture(playerSpeaks ? line.anim() : line.otherAnim(), found));
            }
        }

        private void checkGesture(IntValue number, CharacterClass actor) {
            if (!number.isSet()) {
                return;
            }
            Enum<?> type = EnumVocabulary.of(AnimationType.class).coded(number.get());
            if (!(type instanceof AnimationType known)
                    || AnimationLibrary.asSeenBySet(workspace, actor).lacks(known)) {
                collector
                        .note(
                                inMod(number),
                                "The class %s has no animation of type %s%s, so a line of %s plays without it.",
                                actor,
                                number,
                                type == null ? "" : " (" + type + ")",
                                talk)
                        .help("Write the number of a type that it has, or 0.");
            }
        }

        private Located inMod(Located inLine) {
            return UnreplacedBaseProfiles.isInMod(workspace, talk)
                    ? inLine
                    : spawn.profileIds().neutralId();
        }
    }
}
