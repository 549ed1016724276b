package aiprof.simulator.study.balance;

import aiprof.model.authoring.diff.FieldTreeDiffer;
import aiprof.model.field.FieldNode;
import aiprof.model.profile.ProfileKind;
import aiprof.model.profile.game.SpawnFlag;
import aiprof.model.profile.spawn.CharacterSpawn;
import aiprof.simulator.setup.FieldRelevance;
import aiprof.simulator.setup.FighterProfile;
import java.util.EnumSet;
import java.util.List;
import java.util.Set;
import java.util.regex.Pattern;
import java.util.stream.Stream;

/** One changed value, or one value of an added or removed item, in a profile of a known kind. */
record ProfileValueChange(ProfileKind kind, String profile, FieldNode node, Set<SpawnFlag> toggled) {

    /** Arenas have paths and consoles of their own, which say nothing of the level's. */
    private static final Pattern LEVEL_LAYOUT = Pattern.compile("Job/.*|AlarmGroups");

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

    boolean needsAGun() {
        return !relevance().isInert() && node.field().path().matches("AIConstants/(WeaponSkills|Targeting)/.*");
    }

    Set<BalanceScenario> scenarios(boolean armed) {
        if (toggled.contains(SpawnFlag.Omniscient)) {
            return BalanceScenario.whileUnaware();
        }
        return relevance().isInert() ? Set.of() : BalanceScenario.neededBy(kind, node.field(), armed);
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
