package aiprof.model.workspace.names;

import aiprof.model.field.Field;
import aiprof.model.profile.ProfileKind;
import aiprof.model.profile.ResourceInstance;
import aiprof.model.profile.combat.CombatProfile;
import aiprof.model.profile.melee.MeleeProfile;
import aiprof.model.workspace.WorkspaceEntry;
import java.util.List;
import java.util.OptionalInt;

/** A profile, and the file that holds it. */
public record CatalogEntry(WorkspaceEntry entry, ResourceInstance instance) {
    public ProfileKind kind() {
        return instance.kind();
    }

    /** An object's {@code Name}, or else the file's name without its tag. */
    public String name() {
        String own = instance.node()
                .findChild(Field.OBJECT_BODY)
                .map(body -> body.child("Name").text())
                .orElse("");
        String file = entry.name();
        if (!own.isEmpty()) {
            return own;
        }
        return file.startsWith(kind().prefix()) && !file.equals(kind().prefix())
                ? file.substring(kind().prefix().length())
                : file;
    }

    /** The number that characters refer to it by; empty where it has none. */
    public OptionalInt number() {
        return switch (kind()) {
            case MELE -> ((MeleeProfile) instance.profile()).id();
            case CMBT -> ((CombatProfile) instance.profile()).id();
            default -> OptionalInt.empty();
        };
    }

    /** The accepted forms of its name: {@code guard}, {@code ONCCguard} or {@code ONCC:guard}. */
    List<String> spellings() {
        return List.of(
                name(),
                (kind() == ProfileKind.PARTNER ? PartnerLookup.PREFIX : kind().name()) + name(),
                kind() + ":" + name());
    }
}
