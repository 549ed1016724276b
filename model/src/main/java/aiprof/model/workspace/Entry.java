package aiprof.model.workspace;

import aiprof.model.input.FileType;
import aiprof.model.input.InputFile;
import aiprof.model.input.Placement;
import aiprof.model.input.ResourceReader;
import aiprof.model.input.Stored;
import aiprof.model.patch.Patcher;
import aiprof.model.resource.Resource;
import aiprof.model.shape.Envelope;
import aiprof.model.source.Problem;
import aiprof.model.source.SourceFile;
import aiprof.model.xml.XmlDocument;
import aiprof.model.xml.XmlReader;
import java.util.List;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

/** A resource in a workspace, or a package's own file. It is read once, on first use. */
public final class Entry {
    private final InputFile input;
    private final FileType type;
    private final boolean base;
    private final Stored stored;
    private final boolean patched;
    private @Nullable Resource resource;

    private Entry(InputFile input, boolean base, Stored stored, boolean patched) {
        this.input = input;
        this.type = input.type();
        this.base = base;
        this.stored = stored;
        this.patched = patched;
    }

    /** The entries of one file. A level has many. */
    public static List<Entry> of(InputFile input, boolean base) {
        return ResourceReader.list(input, base).stream()
                .map(stored -> new Entry(input, base, stored, false))
                .toList();
    }

    static Entry patched(InputFile input, boolean base, Placement placement, Patcher.Result result) {
        return new Entry(
                input, base, new Stored(result.resource().name(), placement, result::resource, result::document), true);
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
        return stored.outline();
    }

    public Placement placement() {
        return stored.placement();
    }

    public int level() {
        return placement().level();
    }

    public synchronized Resource resource() {
        if (resource == null) {
            resource = stored.resource().get();
        }
        return resource;
    }

    /** Its elements as in its XML, or as OniSplit would export them. The result is not cached. */
    public XmlDocument document() {
        SourceFile file = resource().file();
        return !patched && file.hasText()
                ? XmlReader.read(file, Envelope::isOniTag)
                : stored.document().get();
    }

    /** The base game's files are named as OniSplit exported them, so they need not be read for their names. */
    public String name() {
        return base ? stored.name() : resource().name();
    }

    /** The problem that prevented reading it, if a read has been attempted. */
    synchronized Optional<Problem> failure() {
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
    Entry asMod() {
        return inLayer(false);
    }

    Entry asBase() {
        return inLayer(true);
    }

    private Entry inLayer(boolean asBase) {
        return new Entry(input, asBase, new Stored(name(), placement(), this::resource, this::document), patched);
    }

    @Override
    public String toString() {
        return input.path();
    }
}
