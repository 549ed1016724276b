package aiprof.validators.rules.packages;

import aiprof.model.field.IntValue;
import aiprof.model.profile.ProfileKind;
import aiprof.model.profile.spawn.CharacterSpawn;
import aiprof.model.source.EnglishWords;
import aiprof.model.workspace.ReferenceScope;
import aiprof.model.workspace.Workspace;
import aiprof.model.workspace.WorkspaceEntry;
import aiprof.validators.rule.FindingCollector;
import aiprof.validators.rule.Rule;
import java.util.LinkedHashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;

/** Reports a mod's profile list that replaces the game's and lacks an id that the game's own characters use. */
public final class DroppedProfile implements Rule {
    private static final int MOST_NAMED = 4;

    private record Loss(WorkspaceEntry list, ProfileKind kind, int id) {}

    @Override
    public String id() {
        return "dropped-profile";
    }

    @Override
    public void check(Workspace workspace, FindingCollector findingCollector) {
        Set<String> lists = Set.of(ProfileKind.CMBT.collectionName(), ProfileKind.MELE.collectionName());
        if (workspace.modEntries().stream().noneMatch(entry -> lists.contains(entry.name()))) {
            return;
        }
        Map<Loss, Set<String>> users = new LinkedHashMap<>();
        for (WorkspaceEntry characters : workspace.baseEntries()) {
            if (characters.name().equals(ProfileKind.CHAR.collectionName())
                    && workspace.scopeOf(characters).entry(characters.name()).equals(Optional.of(characters))) {
                collect(characters, workspace, users);
            }
        }
        users.forEach((loss, names) -> report(loss, List.copyOf(names), findingCollector));
    }

    private static void collect(WorkspaceEntry characters, Workspace workspace, Map<Loss, Set<String>> users) {
        ReferenceScope scope = workspace.scopeOf(characters);
        ReferenceScope before = workspace.game().scopeOf(characters);
        for (CharacterSpawn spawn : characters.resource().profiles(CharacterSpawn.class)) {
            for (ProfileKind kind : List.of(ProfileKind.CMBT, ProfileKind.MELE)) {
                IntValue id = kind == ProfileKind.CMBT
                        ? spawn.profileIds().combatId()
                        : spawn.profileIds().meleeId();
                if (!spawn.isPlayer()
                        && id.isKnown()
                        && scope.profile(kind, id.get()).isAbsent()
                        && before.profile(kind, id.get()).exists()) {
                    String name =
                            spawn.displayName() + (characters.level() > 0 ? " (level " + characters.level() + ")" : "");
                    scope.entry(kind.collectionName())
                            .ifPresent(list -> users.computeIfAbsent(
                                            new Loss(list, kind, id.get()), loss -> new LinkedHashSet<>())
                                    .add(name));
                }
            }
        }
    }

    private static void report(Loss loss, List<String> users, FindingCollector findingCollector) {
        String cause = loss.list.level() > 0
                ? "This level's list hides the global one, and"
                : "This list replaces the game's, and";
        findingCollector
                .error(
                        ChangeSummary.wholeFile(loss.list),
                        "%s has no %s with id %s, which the game's %s %s. %s.",
                        loss.list.isPatched() ? "The patched list" : cause,
                        loss.kind.noun(),
                        loss.id,
                        EnglishWords.shortList(users, "and", MOST_NAMED),
                        users.size() == 1 ? "uses" : "use",
                        loss.kind == ProfileKind.MELE
                                ? "Such a character cannot fight hand to hand"
                                : "Such a character only holds and fires")
                .help(
                        loss.list.isPatched()
                                ? "Keep that profile and its id."
                                : "Copy the game's profiles into this list, or ship only your changes, as a patch.");
    }
}
