package aiprof.model.workspace;

import aiprof.model.format.patch.Patcher;
import aiprof.model.format.script.Script;
import aiprof.model.format.shape.ProfileExtractor;
import aiprof.model.format.xml.XmlDocument;
import aiprof.model.format.xml.XmlReader;
import aiprof.model.profile.ProfileKind;
import aiprof.model.profile.Resource;
import aiprof.model.source.ReadProblem;
import aiprof.model.source.SourceFile;
import aiprof.model.workspace.input.FileType;
import aiprof.model.workspace.input.InputFile;
import aiprof.model.workspace.input.InstallLocation;
import aiprof.model.workspace.input.ResourceReader;
import aiprof.model.workspace.input.UnreadResource;
import java.util.List;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

/** A resource in a workspace, or a package's own file. It is read once, on first use. */
public final class WorkspaceEntry {
    private final InputFile input;
    private final FileType type;
    private final boolean base;
    private final UnreadResource unread;
    private final boolean patched;
    private @Nullable Resource resource;
    private @Nullable Script script;
    private @Nullable String digest;

    private WorkspaceEntry(InputFile input, boolean base, UnreadResource unread, boolean patched) {
        this.input = input;
        this.type = unread.name().startsWith(Script.RESOURCE_PREFIX) ? FileType.SCRIPT : input.type();
        this.base = base;
        this.unread = unread;
        this.patched = patched;
    }

    /** The entries of one file. A level has many. */
    public static List<WorkspaceEntry> of(InputFile input, boolean base) {
        return ResourceReader.list(input, base).stream()
                .map(unread -> new WorkspaceEntry(input, base, unread, false))
                .toList();
    }

    static WorkspaceEntry patched(InputFile input, boolean base, InstallLocation installed, Patcher.Result result) {
        return new WorkspaceEntry(
                input,
                base,
                new UnreadResource(result.resource().name(), installed, result::resource, result::document),
                true);
    }

    /** Its file. For a resource of the game that a mod patches, that is the last of the patches. */
    public InputFile input() {
        return input;
    }

    /** Whether it belongs to the base game, which is used to resolve references and is never reported on. */
    public boolean isBase() {
        return base;
    }

    /** Whether it is the result of patching another entry, and so exists in no file. */
    public boolean isPatched() {
        return patched;
    }

    /** Whether it comes from an index without values. */
    public boolean isOutline() {
        return unread.outline();
    }

    public InstallLocation installLocation() {
        return unread.placement();
    }

    public int level() {
        return installLocation().level();
    }

    /** Its level, or 0 if its path names none. */
    public int installedLevel() {
        return Math.max(0, level());
    }

    public synchronized Resource resource() {
        if (resource == null) {
            resource = unread.resource().get();
        }
        return resource;
    }

    public boolean isScript() {
        return type == FileType.SCRIPT;
    }

    /** Its text parsed as a level script. */
    public synchronized Script script() {
        if (script == null) {
            script = Script.parse(resource().file());
        }
        return script;
    }

    /** Its elements as in its XML, or as OniSplit would export them. The result is not cached. */
    public XmlDocument document() {
        SourceFile file = resource().file();
        return !patched && file.hasText()
                ? XmlReader.read(file, ProfileExtractor::isOniTag)
                : unread.document().get();
    }

    /** The base game's files are named as OniSplit exported them, so they need not be read for their names. */
    public String name() {
        return base ? unread.name() : resource().name();
    }

    /** Whether both are known to hold the same, in whatever format and layout. */
    public boolean hasContentOf(WorkspaceEntry other) {
        SourceFile own = resource().file();
        SourceFile others = other.resource().file();
        if (!patched
                && !other.patched
                && own.hasText()
                && others.hasText()
                && own.text().lines().toList().equals(others.text().lines().toList())) {
            return true;
        }
        return !resource().instances().isEmpty()
                && !other.resource().instances().isEmpty()
                && digest().equals(other.digest());
    }

    /** Whether it is a list of objects. A level's list stays in its level, while the installer makes all else global. */
    public boolean isList() {
        return name().startsWith(ProfileKind.LIST_PREFIX);
    }

    private synchronized String digest() {
        if (digest == null) {
            digest = DuplicateResourceResolver.digest(document());
        }
        return digest;
    }

    /** The problem that prevented reading it, if a read has been attempted. */
    synchronized Optional<ReadProblem> failure() {
        return resource == null || resource.status() != Resource.Status.UNREADABLE
                ? Optional.empty()
                : resource.problems().stream().findFirst();
    }

    /** Whether it has been read and turned out to be an index entry without values. */
    synchronized boolean provedOutline() {
        return resource != null && resource.isOutline();
    }

    FileType type() {
        return type;
    }

    boolean isResource() {
        return patched || type.holdsResources();
    }

    /** The same resource, already read, as a part of the mod. */
    WorkspaceEntry asMod() {
        return inLayer(false);
    }

    WorkspaceEntry asBase() {
        return inLayer(true);
    }

    /** The same file as if it lay in a level's folder, which is how a script sees the game. */
    WorkspaceEntry atLevel(int level) {
        return new WorkspaceEntry(
                input,
                base,
                new UnreadResource(name(), installLocation().atLevel(level), this::resource, this::document),
                patched);
    }

    private WorkspaceEntry inLayer(boolean asBase) {
        return new WorkspaceEntry(
                input, asBase, new UnreadResource(name(), installLocation(), this::resource, this::document), patched);
    }

    @Override
    public String toString() {
        return input.path();
    }
}
