package aiprof.validators.rules.packages;

import aiprof.model.profile.ProfileKind;
import aiprof.model.profile.Reference;
import aiprof.model.profile.ResourceInstance;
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

    private record Loss(WorkspaceEntry list, ProfileKind kind, String id) {}

    @Override
    public void check(Workspace workspace, FindingCollector collector) {
        if (workspace.modEntries().stream()
                .flatMap(entry -> ProfileKind.ofResource(entry.name()).stream())
                .noneMatch(DroppedProfile::isShared)) {
            return;
        }
        Map<Loss, Set<String>> users = new LinkedHashMap<>();
        for (WorkspaceEntry characters : workspace.baseEntries()) {
            if (characters.name().equals(ProfileKind.CHAR.collectionName())
                    && workspace.scopeOf(characters).entry(characters.name()).equals(Optional.of(characters))) {
                collect(characters, workspace, users);
            }
        }
        users.forEach((loss, names) -> report(loss, List.copyOf(names), collector));
    }

    private static boolean isShared(ProfileKind kind) {
        return kind.storage() == ProfileKind.Storage.GLOBAL_LIST;
    }

    private static void collect(WorkspaceEntry characters, Workspace workspace, Map<Loss, Set<String>> users) {
        ReferenceScope scope = workspace.scopeOf(characters);
        ReferenceScope before = workspace.game().scopeOf(characters);
        for (ResourceInstance character : characters.resource().instances()) {
            if (!(character.profile() instanceof CharacterSpawn spawn) || spawn.isPlayer()) {
                continue;
            }
            String name = character.name() + (characters.level() > 0 ? " (level " + characters.level() + ")" : "");
            for (Reference reference : character.references()) {
                Reference.Target target = reference.target();
                target.kind()
                        .filter(kind -> isShared(kind)
                                && scope.find(target).isAbsent()
                                && before.find(target).exists())
                        .flatMap(kind -> scope.entry(target.holder()).map(list -> new Loss(list, kind, target.key())))
                        .ifPresent(loss -> users.computeIfAbsent(loss, unused -> new LinkedHashSet<>())
                                .add(name));
            }
        }
    }

    private static void report(Loss loss, List<String> users, FindingCollector collector) {
        String cause = loss.list.level() > 0
                ? "This level's list hides the global one, and"
                : "This list replaces the game's, and";
        collector
                .error(
                        ChangeDescriber.wholeFile(loss.list),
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
