package aiprof.model.workspace.names;

import aiprof.model.profile.ProfileKind;
import aiprof.model.profile.ResourceInstance;
import aiprof.model.workspace.ReferenceIndex;
import aiprof.model.workspace.WorkspaceEntry;
import java.util.List;
import java.util.Optional;
import java.util.OptionalInt;

/** A profile, and the file that holds it. */
public record CatalogEntry(WorkspaceEntry entry, ResourceInstance instance) {
    /** The profile that holds a reference; empty in a script. */
    public static Optional<CatalogEntry> holding(ReferenceIndex.Use use) {
        return use.entry().resource().instances().stream()
                .filter(instance ->
                        instance.node().equals(use.reference().at().node().root()))
                .findFirst()
                .map(instance -> new CatalogEntry(use.entry(), instance));
    }

    public ProfileKind kind() {
        return instance.kind();
    }

    /** An object's {@code Name}, or else the file's name without its tag. */
    public String name() {
        String own = instance.label();
        String file = entry.name();
        if (!own.isEmpty()) {
            return own;
        }
        return file.startsWith(kind().prefix()) && !file.equals(kind().prefix())
                ? file.substring(kind().prefix().length())
                : file;
    }

    /** The number that others refer to it by; empty where it has none. */
    public OptionalInt number() {
        return instance.number();
    }

    /** The accepted forms of its name: {@code guard}, {@code ONCCguard} or {@code ONCC:guard}; for an object also its {@code Id}, as {@code CHAR#7}. */
    List<String> spellings() {
        return List.of(
                name(),
                (kind() == ProfileKind.PARTNER ? PartnerLookup.PREFIX : kind().name()) + name(),
                kind() + ":" + name(),
                kind().isObject() ? kind() + "#" + instance.id() : name());
    }
}
