package aiprof.model.workspace;

import aiprof.model.field.Located;
import aiprof.model.format.script.ScriptBuiltInCatalog;
import aiprof.model.format.script.ScriptResourceReference;
import aiprof.model.source.SourceRange;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.concurrent.ConcurrentHashMap;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** The level scripts of a workspace, by folder. A script is parsed only when something asks about its folder. */
public final class WorkspaceScriptFolders {
    private final Workspace workspace;
    private final ProjectScriptSettings settings;
    private final Map<SourceRange, Located> places = new ConcurrentHashMap<>();
    private @Nullable List<ScriptFolder> folders;
    private @Nullable ScriptLevelResolver levels;

    WorkspaceScriptFolders(Workspace workspace, ProjectScriptSettings settings) {
        this.workspace = workspace;
        this.settings = settings;
    }

    /** The folders of the mod and of the game. One that can be installed in several ways is listed for each. */
    public synchronized List<ScriptFolder> folders() {
        if (folders == null) {
            boolean any = Stream.concat(workspace.sources().stream(), workspace.baseEntries().stream())
                    .anyMatch(WorkspaceEntry::isScript);
            folders = any ? find() : List.of();
        }
        return folders;
    }

    public boolean trustsAssets() {
        return settings.trustsAssets();
    }

    /** The folders in which the mod has a script. */
    public List<ScriptFolder> ofMod() {
        return workspace.sources().stream().noneMatch(WorkspaceEntry::isScript)
                ? List.of()
                : folders().stream().filter(ScriptFolder::isInMod).toList();
    }

    /** The folders that load with a file: a script's own, or those of an object's level. */
    public List<ScriptFolder> of(WorkspaceEntry entry) {
        return folders().stream()
                .filter(folder -> entry.isScript()
                        ? folder.entries().contains(entry) && folder.isInside(entry)
                        : folder.loadsWith(entry))
                .toList();
    }

    /** The folder names that the ONLVs give, in lower case, if every supplied level has one; else none. */
    public Set<String> declaredFolders() {
        return levels().allDeclaredFolders();
    }

    /** The references of all scripts to the targets with a tag, for the reference index. */
    Stream<ReferenceIndex.Use> usesOf(String tag) {
        return folders().stream()
                .filter(folder -> ScriptResourceReference.canName(tag))
                .flatMap(folder -> folder.usesOf(tag))
                .distinct();
    }

    synchronized ScriptLevelResolver levels() {
        if (levels == null) {
            levels = new ScriptLevelResolver(workspace, settings, folders());
        }
        return levels;
    }

    private List<ScriptFolder> find() {
        ScriptBuiltInCatalog builtIns = new ScriptBuiltInCatalog(settings.declared());
        return new ScriptLayerResolver(workspace)
                .installations().stream()
                        .map(installation -> new ScriptFolder(workspace, installation, builtIns, places))
                        .toList();
    }
}
