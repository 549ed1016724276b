package aiprof.validators.rules.scripts;

import aiprof.model.field.FieldNode;
import aiprof.model.format.script.LevelScriptProgram;
import aiprof.model.format.script.ScriptArgument;
import aiprof.model.format.script.ScriptCallSite;
import aiprof.model.format.script.ScriptExpression;
import aiprof.model.profile.ProfileKind;
import aiprof.model.profile.Reference;
import aiprof.model.profile.ResourceInstance;
import aiprof.model.workspace.ReferenceIndex;
import aiprof.model.workspace.ScriptFolder;
import aiprof.model.workspace.Workspace;
import aiprof.model.workspace.WorkspaceEntry;
import java.util.EnumMap;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.function.BiConsumer;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/** A level whose scripts were all supplied, so that what none of them names is unused. */
final class LevelWithAllScripts {
    private static final Pattern QUOTED = Pattern.compile("[\"'\\p{Pi}]([^\"'\\p{Pi}\\p{Pf}\\r\\n);]*+)");
    private static final Pattern WORD = Pattern.compile("(\\w[\\w-]*+)");
    private static final Pattern ACTIVATES_ALL = Pattern.compile("_activate[\\s(]++(-1)\\b");

    private final List<ScriptFolder> folders;
    private final Map<Purpose, Optional<Set<String>>> named = new EnumMap<>(Purpose.class);

    private final Map<String, Set<String>> eventTargets = new HashMap<>();

    /** What a script may do with an object, and the role of the argument that names it. */
    enum Purpose {
        SPAWN("char-record"),
        ACTIVATE_CONSOLE("console-id"),
        ACTIVATE_TURRET("turret-id"),
        ENABLE_VOLUME("volume-name"),
        USE_FLAG("flag-id");

        private final String role;

        Purpose(String role) {
            this.role = role;
        }

        private boolean isServedBy(ScriptCallSite call) {
            return switch (this) {
                case SPAWN -> call.runs("ai2_spawn", "ai2_spawnall");
                case ACTIVATE_CONSOLE, ACTIVATE_TURRET -> call.runs("console_activate", "turret_activate");
                case ENABLE_VOLUME ->
                    call.runs("trigvolume_trigger")
                            || (call.runs("trigvolume_enable")
                                    && !call.argument(1)
                                            .flatMap(ScriptArgument::integer)
                                            .equals(Optional.of(0L)));
                case USE_FLAG -> true;
            };
        }
    }

    private LevelWithAllScripts(List<ScriptFolder> folders) {
        this.folders = folders;
    }

    /** The folders whose scripts or objects the mod changes. */
    static List<ScriptFolder> changedFolders(Workspace workspace) {
        List<WorkspaceEntry> lists = workspace.modEntries().stream()
                .filter(entry -> entry.resource().instances().stream()
                        .anyMatch(instance -> instance.kind().isPerLevel() || instance.kind() == ProfileKind.AISA))
                .toList();
        return lists.isEmpty()
                ? workspace.scripts().ofMod()
                : workspace.scripts().folders().stream()
                        .filter(folder -> folder.isInMod() || lists.stream().anyMatch(folder::loadsWith))
                        .toList();
    }

    /** Visits each of the mod's objects of a kind whose level's scripts are all known. */
    static void forEachObject(
            Workspace workspace, ProfileKind kind, BiConsumer<ResourceInstance, LevelWithAllScripts> visitor) {
        for (WorkspaceEntry entry : workspace.holds(kind) ? workspace.modEntries() : List.<WorkspaceEntry>of()) {
            List<ScriptFolder> folders = entry.resource().first(kind).isPresent() && workspace.isInForce(entry)
                    ? workspace.scripts().of(entry)
                    : List.of();
            if (!folders.isEmpty()
                    && folders.stream().allMatch(folder -> folder.program().isComplete())) {
                LevelWithAllScripts level = new LevelWithAllScripts(folders);
                entry.resource().instances().stream()
                        .filter(object -> object.kind() == kind)
                        .forEach(object -> visitor.accept(object, level));
            }
        }
    }

    /** Whether the level's other objects are all known too. */
    boolean hasAllObjects() {
        return folders.stream().allMatch(ScriptFolder::hasWholeLevel);
    }

    Stream<ReferenceIndex.Use> usesByObjects(Reference.Target target) {
        return folders.stream().flatMap(folder -> folder.usesByObjects(target).stream());
    }

    /** The ids that an event of the level's consoles, doors and tripwires acts on. */
    Set<String> eventTargets(String event) {
        return eventTargets.computeIfAbsent(
                event,
                unused -> folders.stream()
                        .flatMap(folder -> ProfileKind.where(ProfileKind::hasEvents).stream()
                                .flatMap(kind -> folder.objects(kind).stream()))
                        .flatMap(object -> object.node().walk())
                        .filter(node -> node.field().tag().equals(event))
                        .flatMap(node -> node.children().stream().map(FieldNode::text))
                        .collect(Collectors.toSet()));
    }

    /** Whether some call may name an object for a purpose: it does so, or its argument is not written out. */
    boolean mayName(String key, Purpose purpose) {
        return named.computeIfAbsent(purpose, this::keysOf)
                .map(keys -> keys.contains(key))
                .orElse(true);
    }

    /** Empty if any key may be named. */
    private Optional<Set<String>> keysOf(Purpose purpose) {
        Set<String> keys = new HashSet<>();
        folders.forEach(folder -> doubtfulWords(folder.program()).forEach(keys::add));
        if (purpose == Purpose.SPAWN
                ? keys.contains("ai2_spawnall")
                : purpose != Purpose.USE_FLAG && keys.contains("-1")) {
            return Optional.empty();
        }
        for (ScriptCallSite call : folders.stream()
                .flatMap(folder -> folder.program().calls())
                .filter(purpose::isServedBy)
                .toList()) {
            if (call.runs("ai2_spawnall") && purpose == Purpose.SPAWN) {
                return Optional.empty();
            }
            for (int index = 0; index < call.arguments().size(); index++) {
                if (call.roleAt(index).equals(purpose.role)) {
                    ScriptArgument argument = call.arguments().get(index);
                    Optional<String> key =
                            argument.string().or(() -> argument.integer().map(String::valueOf));
                    if (key.isEmpty() || (key.get().equals("-1") && purpose != Purpose.USE_FLAG)) {
                        return Optional.empty();
                    }
                    keys.add(key.get());
                }
            }
        }
        return Optional.of(keys);
    }

    /** What a mistake keeps from being understood: the arguments of an unknown command, and every word of a script that was not fully read. */
    private static Stream<String> doubtfulWords(LevelScriptProgram program) {
        Stream<String> arguments = program.calls()
                .filter(call -> call.callee() == null)
                .flatMap(call -> call.arguments().stream())
                .flatMap(argument -> argument.literal().stream())
                .map(ScriptExpression.Literal::text);
        Stream<String> words = program.scripts().stream()
                .filter(script -> !script.isFullyRead())
                .flatMap(script -> Stream.of(QUOTED, WORD, ACTIVATES_ALL)
                        .flatMap(
                                pattern -> pattern.matcher(script.file().text()).results()))
                .map(match -> match.group(1));
        return Stream.concat(arguments, words);
    }
}
