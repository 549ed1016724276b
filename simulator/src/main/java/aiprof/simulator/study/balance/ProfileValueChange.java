package aiprof.simulator.study.balance;

import aiprof.model.authoring.diff.FieldTreeDiffer;
import aiprof.model.field.FieldNode;
import aiprof.model.mechanics.fighter.ScriptedCharacterChanges;
import aiprof.model.profile.ProfileKind;
import aiprof.model.profile.game.SpawnFlag;
import aiprof.model.profile.spawn.CharacterSpawn;
import aiprof.simulator.setup.FieldRelevance;
import aiprof.simulator.setup.Fighter;
import aiprof.simulator.setup.FighterProfile;
import java.util.EnumSet;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.regex.Pattern;
import java.util.stream.Stream;

/** One changed value, or one value of an added or removed item, in a profile of a known kind. */
record ProfileValueChange(ProfileKind kind, String profile, FieldNode node, Set<SpawnFlag> toggled) {
    /** Arenas have paths and consoles of their own, which say nothing of the level's. */
    private static final Pattern LEVEL_LAYOUT = Pattern.compile("Job/.*|AlarmGroups");

    /** These decide who comes to a fight and when, which turns on the level's walls and consoles. */
    private static final Pattern SEARCH_OR_ALARM = Pattern.compile(
            "AIConstants/(HostileThreat(Strong|Weak)Timer|FriendlyThreat.*|LostContactDelay)|Pursuit/.*|Alert/(Minimal|JobStart)|Alarm/.*");

    /** The differences between two profiles of one kind. */
    static List<ProfileValueChange> between(FighterProfile before, FighterProfile after) {
        Set<SpawnFlag> toggled = EnumSet.noneOf(SpawnFlag.class);
        if (before.profile() instanceof CharacterSpawn old && after.profile() instanceof CharacterSpawn now) {
            Stream.of(SpawnFlag.values())
                    .filter(flag -> old.flags().has(flag) != now.flags().has(flag))
                    .forEach(toggled::add);
        }
        return FieldTreeDiffer.of(
                        before.profile().node().root(), after.profile().node().root())
                .stream()
                .flatMap(change -> valuesOf(change.node()))
                .map(node -> new ProfileValueChange(
                        after.kind(),
                        after.kind() + " " + after.name(),
                        node,
                        node.field().path().equals("Flags") ? toggled : Set.of()))
                .toList();
    }

    static Stream<FieldNode> valuesOf(FieldNode changed) {
        return changed.walk().filter(node -> node.children().isEmpty());
    }

    FieldRelevance relevance() {
        return FieldRelevance.of(kind, node.field());
    }

    /** Why this fighter's matches cannot show what the change does in the game, although fights read the field. */
    Optional<String> whyUntested(Fighter fighter, FighterRole role) {
        String path = node.field().path();
        if (relevance().isInert()) {
            return Optional.empty();
        }
        if (role == FighterRole.PLAYER) {
            boolean needsAHypo = kind == ProfileKind.ONCC && relevance().need() == FieldRelevance.Need.PLAYER;
            return needsAHypo && !fighter.spawn().inventory().hypo().use().isAbove(0)
                    ? Optional.of("the player starts without a hypo")
                    : Optional.empty();
        }
        if (SEARCH_OR_ALARM.matcher(path).matches()) {
            return Optional.of("searches and alarms depend on the level");
        }
        if (path.equals("BossShieldProtectAmount")
                && !fighter.scripted().turnsOn(ScriptedCharacterChanges.Aspect.BOSS_SHIELD)) {
            return Optional.of("no script switches the shield on as it spawns");
        }
        return fighter.subject() == ProfileKind.ONCC && path.matches("AIConstants/(WeaponSkills|Targeting)/.*")
                ? Optional.of("no character gives it a weapon")
                : Optional.empty();
    }

    Set<BalanceScenario> scenarios() {
        if (toggled.contains(SpawnFlag.Omniscient)) {
            return BalanceScenario.whileUnaware();
        }
        return relevance().isInert() ? Set.of() : BalanceScenario.neededBy(kind, node.field());
    }

    /** Records this edit if the game fights by it and the simulator does not. */
    void reportTo(UnmeasuredChangeCollector unmeasured) {
        toggled.stream()
                .filter(flag -> !FieldRelevance.FOUGHT_FLAGS.contains(flag))
                .forEach(flag -> unmeasured.leftOut(profile, "the flag " + flag, "it acts through the level"));
        if (relevance().need() == FieldRelevance.Need.LEFT_OUT) {
            unmeasured.leftOut(profile, node.path(), relevance().detail());
        } else if (kind == ProfileKind.CHAR
                && LEVEL_LAYOUT.matcher(node.field().path()).matches()) {
            unmeasured.leftOut(profile, node.path(), "it acts through the level");
        }
    }
}
