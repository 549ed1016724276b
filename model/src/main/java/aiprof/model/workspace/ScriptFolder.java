package aiprof.model.workspace;

import aiprof.model.field.ChildMatching;
import aiprof.model.field.ElementPosition;
import aiprof.model.field.Field;
import aiprof.model.field.FieldNode;
import aiprof.model.field.Located;
import aiprof.model.field.ScalarType;
import aiprof.model.format.script.LevelScriptProgram;
import aiprof.model.format.script.ResolvedScriptFunction;
import aiprof.model.format.script.Script;
import aiprof.model.format.script.ScriptBuiltInCatalog;
import aiprof.model.format.script.ScriptResourceReference;
import aiprof.model.format.script.ScriptSymbol;
import aiprof.model.profile.ProfileKind;
import aiprof.model.profile.Reference;
import aiprof.model.profile.ResourceInstance;
import aiprof.model.profile.game.RetailLevels;
import aiprof.model.source.SourceFile;
import aiprof.model.source.SourceRange;
import aiprof.model.workspace.input.InputFile;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.concurrent.ConcurrentHashMap;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** The scripts that one level loads: the mod's over the game's. */
public final class ScriptFolder {
    private static final int LONGEST_SUBJECT = 40;

    private final Workspace workspace;
    private final ScriptLayerResolver.Installation installation;
    private final ScriptBuiltInCatalog builtIns;
    private final Map<SourceRange, Located> places;
    private final Map<SourceFile, WorkspaceEntry> entries = new LinkedHashMap<>();
    private final Map<ProfileKind, Optional<ReferenceScope>> scopes = new ConcurrentHashMap<>();
    private final Map<Reference.Target, LookupResult.Outcome> presences = new ConcurrentHashMap<>();
    private @Nullable LevelScriptProgram program;
    private @Nullable List<ScriptResourceReference> references;

    /** The places are shared by all folders, so that a script which loads in several has each finding once. */
    ScriptFolder(
            Workspace workspace,
            ScriptLayerResolver.Installation installation,
            ScriptBuiltInCatalog builtIns,
            Map<SourceRange, Located> places) {
        this.workspace = workspace;
        this.installation = installation;
        this.builtIns = builtIns;
        this.places = places;
    }

    public Workspace workspace() {
        return workspace;
    }

    public String name() {
        return installation.name();
    }

    public synchronized LevelScriptProgram program() {
        if (program == null) {
            installation.entries().forEach(entry -> entries.put(entry.script().file(), entry));
            program = new LevelScriptProgram(
                    installation.entries().stream().map(WorkspaceEntry::script).toList(),
                    builtIns,
                    installation.whole());
        }
        return program;
    }

    public List<WorkspaceEntry> entries() {
        return installation.entries();
    }

    /** Whether the mod has a script in it. One in the global folder counts only for that folder. */
    public boolean isInMod() {
        return entries().stream().anyMatch(entry -> !entry.isBase() && isInside(entry));
    }

    /** Whether it is the folder whose scripts every level loads. */
    public boolean isGlobal() {
        return name().equalsIgnoreCase(ScriptLayerResolver.GLOBAL);
    }

    /** False for a script that lies where the game never looks. */
    public boolean isRead() {
        return installation.isRead();
    }

    /** Whether it lies in {@code IGMD} or {@code bsl}, where its name decides its level. */
    public boolean liesWhereGameLooks() {
        return ScriptLayerResolver.pathOf(anchor()).depth() == 1;
    }

    /** The mod's scripts, which are the ones that rules report on. */
    public List<Script> modScripts() {
        return entries().stream()
                .filter(entry -> !entry.isBase())
                .map(WorkspaceEntry::script)
                .toList();
    }

    public List<ResolvedScriptFunction> modFunctions() {
        return modScripts().stream()
                .flatMap(script -> script.functions().stream())
                .map(program()::resolved)
                .toList();
    }

    public WorkspaceEntry entryOf(SourceRange range) {
        program();
        return Objects.requireNonNull(entries.get(range.file()), range.file().path());
    }

    public boolean isInMod(SourceRange range) {
        return !entryOf(range).isBase();
    }

    /** The scripts of its own folder that load after one. */
    public List<Script> scriptsAfter(Script script) {
        WorkspaceEntry own = entryOf(SourceRange.startOf(script.file()));
        return entries().subList(entries().indexOf(own) + 1, entries().size()).stream()
                .filter(entry -> isInside(entry) == isInside(own))
                .map(WorkspaceEntry::script)
                .toList();
    }

    /** A place in one of its scripts, for a finding or a reference. Its field is the function's name and the text there. */
    public Located at(SourceRange range) {
        WorkspaceEntry entry = entryOf(range);
        return places.computeIfAbsent(range, unused -> {
            String text = range.file()
                    .text()
                    .substring(range.start(), Math.min(range.end(), range.start() + LONGEST_SUBJECT));
            String subject = text.strip().replaceAll("\\s+", " ");
            String path = entry.script()
                            .functionAt(range.start())
                            .map(function -> function.name() + "/")
                            .orElse("")
                    + subject;
            Field root = Field.group("Script", ChildMatching.BY_NAME, List.of(Field.scalar(path, ScalarType.STRING)))
                    .build();
            ElementPosition position = new ElementPosition.Derived(range);
            FieldNode leaf = FieldNode.leaf(root.children().get(0), position, subject);
            FieldNode.branch(root, position, List.of(leaf)).rootOf(entry.name());
            return () -> leaf;
        });
    }

    /** What the arguments of its commands name. */
    public synchronized List<ScriptResourceReference> references() {
        if (references == null) {
            references = program()
                    .calls()
                    .flatMap(call -> ScriptResourceReference.in(call).stream())
                    .toList();
        }
        return references;
    }

    /** The number of its level, where that is known. */
    public Optional<Integer> level() {
        return levels().of(this).filter(level -> level > 0);
    }

    /** Whether it is known which level's objects go with it. */
    public boolean hasLevel() {
        return levels().of(this).isPresent() || levels().hasLooseLists(this);
    }

    /** Whether a file of objects belongs to its level. */
    public boolean loadsWith(WorkspaceEntry entry) {
        int level = ScriptLevelResolver.levelOf(entry);
        return levels().of(this).equals(Optional.of(level))
                || (level == InputFile.NO_LEVEL && levels().hasLooseLists(this));
    }

    /** Where its scripts look for profiles of a kind; empty if that depends on a level that is not known. */
    public Optional<ReferenceScope> scopeFor(ProfileKind kind) {
        boolean loose = levels().hasLooseLists(this);
        Optional<Integer> level = levels().of(this);
        return scopes.computeIfAbsent(kind, unused -> {
            boolean ofLevel = kind.isPerLevel() || kind == ProfileKind.AISA;
            if (ofLevel && !loose && level.isEmpty()) {
                return Optional.empty();
            }
            boolean inLooseList = loose
                    && kind.isObject()
                    && workspace.collections(kind).stream().anyMatch(list -> !list.isBase() && list.level() <= 0);
            return Optional.of(workspace.scopeOf(
                    anchor().atLevel(inLooseList ? InputFile.NO_LEVEL : level.orElse(InputFile.NO_LEVEL))));
        });
    }

    /** Whether a target exists for its scripts. A level can have classes and animations of its own, so those are missing only if it was supplied. */
    public LookupResult.Outcome presence(Reference.Target target) {
        LookupResult.Outcome known = presences.get(target);
        if (known == null) {
            known = lookUp(target);
            presences.put(target, known);
        }
        return known;
    }

    private LookupResult.Outcome lookUp(Reference.Target target) {
        ProfileKind kind = target.kind().orElse(null);
        if (kind == null) {
            boolean found = program()
                    .lookUp(target.key())
                    .filter(ScriptSymbol::isCallable)
                    .isPresent();
            return found
                    ? LookupResult.Outcome.FOUND
                    : program().isComplete() ? LookupResult.Outcome.ABSENT : LookupResult.Outcome.UNKNOWN;
        }
        LookupResult.Outcome outcome =
                scopeFor(kind).map(scope -> scope.presence(target)).orElse(LookupResult.Outcome.UNKNOWN);
        if (kind == ProfileKind.AISA && outcome == LookupResult.Outcome.UNKNOWN && hasWholeLevel()) {
            return LookupResult.Outcome.ABSENT;
        }
        boolean mayBeInLevel = target.by() == Reference.By.RESOURCE && kind != ProfileKind.ONWC && !hasWholeLevel();
        return outcome == LookupResult.Outcome.ABSENT && mayBeInLevel ? LookupResult.Outcome.UNKNOWN : outcome;
    }

    public Optional<ResourceInstance> find(Reference.Target target) {
        return target.kind()
                .filter(kind -> presence(target) != LookupResult.Outcome.UNKNOWN)
                .flatMap(this::scopeFor)
                .flatMap(scope -> scope.find(target).found());
    }

    /** Its level's objects of a kind. */
    public List<ResourceInstance> objects(ProfileKind kind) {
        return scopeFor(kind)
                .filter(scope -> kind.isObject())
                .map(scope -> scope.objects(kind))
                .orElse(List.of());
    }

    /** The names by which its scripts can refer to profiles of a kind. */
    public List<String> namesOf(ProfileKind kind) {
        return kind.isObject()
                ? objects(kind).stream()
                        .map(ResourceInstance::name)
                        .filter(name -> !name.isEmpty())
                        .distinct()
                        .toList()
                : scopeFor(kind).map(scope -> scope.names(kind)).orElse(List.of());
    }

    /** Whether all of its level's objects were supplied: by the game, or by a mod whose level is no retail one. */
    public boolean hasWholeLevel() {
        if (!hasLevel() || workspace.lacksLevelObjects()) {
            return false;
        }
        return levels().of(this).filter(levels()::isInGame).isPresent()
                || (RetailLevels.ofFolder(name()).isEmpty()
                        && scopeFor(ProfileKind.CHAR)
                                .filter(scope -> scope.knowsAll(ProfileKind.CHAR))
                                .isPresent());
    }

    /** The references to a target from its level's objects. */
    public List<ReferenceIndex.Use> usesByObjects(Reference.Target target) {
        return levels().hasObjects(this)
                ? workspace.references().usesOf(target).stream()
                        .filter(use -> !use.entry().isScript() && loadsWith(use.entry()))
                        .toList()
                : List.of();
    }

    Stream<ReferenceIndex.Use> usesOf(String tag) {
        Stream<Reference> calls = tag.equals(Reference.Target.FUNCTION)
                ? program()
                        .calls()
                        .filter(call -> call.function().isPresent())
                        .map(call -> new Reference(Reference.Target.function(call.name()), at(call.nameRange())))
                : Stream.empty();
        Stream<Reference> arguments = references().stream()
                .filter(reference -> reference.target().tag().equals(tag))
                .map(reference -> new Reference(reference.target(), at(reference.range())));
        return Stream.concat(calls, arguments)
                .map(reference -> new ReferenceIndex.Use(entryOf(reference.at().sourceRange()), reference));
    }

    /** The script whose package and platform decide what the folder can see. */
    WorkspaceEntry anchor() {
        return entries().stream()
                .filter(entry -> !entry.isBase())
                .findFirst()
                .orElse(entries().get(0));
    }

    private ScriptLevelResolver levels() {
        return workspace.scripts().levels();
    }

    /** False for the scripts that it takes from the global folder. */
    public boolean isInside(WorkspaceEntry entry) {
        return ScriptLayerResolver.pathOf(entry).folder().equalsIgnoreCase(name());
    }
}
