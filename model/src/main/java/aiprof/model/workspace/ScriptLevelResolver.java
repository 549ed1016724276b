package aiprof.model.workspace;

import aiprof.model.format.script.ScriptResourceReference;
import aiprof.model.profile.ProfileKind;
import aiprof.model.profile.game.RetailLevels;
import aiprof.model.profile.level.LevelDefinition;
import aiprof.model.workspace.input.InputFile;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.Set;
import java.util.TreeMap;
import java.util.TreeSet;
import java.util.stream.Stream;

/** Works out the level of each script folder: from an ONLV, the project's settings, the retail names, or else the only level that fits. */
final class ScriptLevelResolver {
    private final Workspace workspace;
    private final Map<String, Integer> levels = new HashMap<>();
    private final Map<String, Integer> declared = new TreeMap<>();
    private final Set<Integer> modLevels = new TreeSet<>();
    private final Set<Integer> gameLevels = new TreeSet<>();
    private final Set<String> withLooseLists = new HashSet<>();

    ScriptLevelResolver(Workspace workspace, ProjectScriptSettings settings, List<ScriptFolder> all) {
        this.workspace = workspace;
        workspace.modEntries().forEach(entry -> note(entry, modLevels));
        workspace.baseEntries().forEach(entry -> note(entry, gameLevels));
        List<ScriptFolder> folders = all.stream()
                .filter(folder -> folder.isRead() && !folder.isGlobal())
                .toList();
        for (ScriptFolder folder : folders) {
            String name = keyOf(folder);
            Optional.ofNullable(declared.get(name))
                    .filter(level -> level > 0)
                    .or(() -> Optional.ofNullable(settings.levels().get(name)))
                    .or(() -> RetailLevels.ofFolder(name)
                            .filter(level -> !declared.containsValue(level)
                                    && !settings.levels().containsValue(level)))
                    .ifPresent(level -> levels.put(name, level));
        }
        List<ScriptFolder> unplaced = folders.stream()
                .filter(folder -> !levels.containsKey(keyOf(folder)))
                .toList();
        Set<Integer> taken = new HashSet<>(levels.values());
        taken.addAll(declared.values());
        for (ScriptFolder folder : unplaced) {
            onlyFit(folder, taken, isOnly(folder, unplaced)).ifPresent(level -> levels.put(keyOf(folder), level));
        }
        if (modLevels.contains(InputFile.NO_LEVEL)) {
            folders.stream()
                    .filter(folder -> ownsLooseLists(folder, folders))
                    .forEach(folder -> withLooseLists.add(keyOf(folder)));
        }
    }

    /** The level that a file belongs to. One in no level's folder, or in the global level, is loose. */
    static int levelOf(WorkspaceEntry entry) {
        return entry.level() > 0 ? entry.level() : InputFile.NO_LEVEL;
    }

    Optional<Integer> of(ScriptFolder folder) {
        return Optional.ofNullable(levels.get(keyOf(folder))).filter(level -> folder.isRead());
    }

    /** Whether the mod's object lists that lie in no level's folder go with this folder. */
    boolean hasLooseLists(ScriptFolder folder) {
        return folder.isRead() && withLooseLists.contains(keyOf(folder));
    }

    /** Whether any objects were supplied for its level. */
    boolean hasObjects(ScriptFolder folder) {
        return hasLooseLists(folder)
                || of(folder)
                        .filter(level -> modLevels.contains(level) || gameLevels.contains(level))
                        .isPresent();
    }

    boolean isInGame(int level) {
        return gameLevels.contains(level);
    }

    /** The names that ONLVs give, if every supplied level has one; else none. */
    Set<String> allDeclaredFolders() {
        return Stream.concat(modLevels.stream(), gameLevels.stream()).allMatch(declared::containsValue)
                ? declared.keySet()
                : Set.of();
    }

    private void note(WorkspaceEntry entry, Set<Integer> found) {
        boolean isLevel = entry.name().startsWith(ProfileKind.ONLV.prefix());
        if (isLevel && workspace.isInForce(entry) && !(entry.isBase() && declared.containsValue(levelOf(entry)))) {
            entry.resource()
                    .profiles(LevelDefinition.class)
                    .forEach(level -> level.name()
                            .given()
                            .ifPresent(name -> declared.putIfAbsent(name.toLowerCase(Locale.ROOT), levelOf(entry))));
        }
        boolean hasObjects = entry.isBase()
                ? entry.name().startsWith(ProfileKind.LIST_PREFIX)
                        && ProfileKind.ofResource(entry.name())
                                .filter(ProfileKind::isPerLevel)
                                .isPresent()
                : entry.resource().instances().stream()
                        .anyMatch(instance -> instance.kind().isPerLevel());
        if (isLevel || hasObjects) {
            found.add(levelOf(entry));
        }
    }

    /** A mod's only folder goes with its only level. Otherwise a level fits if it has most of the objects that the scripts name. */
    private Optional<Integer> onlyFit(ScriptFolder folder, Set<Integer> taken, boolean onlyFolder) {
        List<Integer> own =
                modLevels.stream().filter(level -> !taken.contains(level)).toList();
        if (onlyFolder && own.size() == 1 && folder.isInMod()) {
            return Optional.of(own.get(0));
        }
        List<Integer> fitting = Stream.concat(modLevels.stream(), gameLevels.stream())
                .distinct()
                .filter(level -> !taken.contains(level) && fits(folder, level))
                .toList();
        return fitting.size() == 1 ? Optional.of(fitting.get(0)) : Optional.empty();
    }

    private boolean ownsLooseLists(ScriptFolder folder, List<ScriptFolder> folders) {
        if (declared.containsValue(InputFile.NO_LEVEL)) {
            return Objects.equals(declared.get(keyOf(folder)), InputFile.NO_LEVEL);
        }
        List<ScriptFolder> own = folders.stream().filter(ScriptFolder::isInMod).toList();
        return isOnly(folder, own.isEmpty() ? folders : own) || fits(folder, InputFile.NO_LEVEL);
    }

    private boolean fits(ScriptFolder folder, int level) {
        ReferenceScope scope = workspace.scopeOf(folder.anchor().atLevel(level));
        List<LookupResult.Outcome> outcomes = folder.references().stream()
                .map(ScriptResourceReference::target)
                .filter(target -> target.kind().filter(ProfileKind::isPerLevel).isPresent())
                .distinct()
                .map(scope::presence)
                .filter(outcome -> outcome != LookupResult.Outcome.UNKNOWN)
                .toList();
        return outcomes.stream()
                                .filter(outcome -> outcome != LookupResult.Outcome.ABSENT)
                                .count()
                        * 2
                > outcomes.size();
    }

    private static boolean isOnly(ScriptFolder folder, List<ScriptFolder> among) {
        return among.stream().allMatch(other -> keyOf(other).equals(keyOf(folder)));
    }

    private static String keyOf(ScriptFolder folder) {
        return folder.name().toLowerCase(Locale.ROOT);
    }
}
