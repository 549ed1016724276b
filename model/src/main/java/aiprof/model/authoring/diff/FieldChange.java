package aiprof.model.authoring.diff;

import aiprof.model.field.FieldNode;
import aiprof.model.profile.ProfileKind;
import org.jspecify.annotations.Nullable;

/** One semantic difference between two versions. */
public sealed interface FieldChange {
    /** The new node, or the old one of a removal. */
    FieldNode node();

    /** The profile and the field, such as {@code MELE DOCK_Guard: Attacks/Technique[Jab]/Weight}. */
    default String address() {
        String profile = profile();
        return profile.isEmpty() || node().path().isEmpty() ? profile + node().path() : profile + ": " + node().path();
    }

    /** The object or unnamed instance that changed; empty for the resource's main instance. */
    default String profile() {
        FieldNode root = node().root();
        return ProfileKind.tagged(root.field().tag())
                .filter(ProfileKind::isPart)
                .map(ProfileKind::name)
                .orElse(root.profileLabel());
    }

    /** A changed value, or changed rows of a series. */
    record Changed(FieldNode before, FieldNode node) implements FieldChange {}

    /**
     * An added profile, list item or optional field.
     *
     * @param into the old list or group that gains it; null for a whole profile
     */
    record Added(@Nullable FieldNode into, FieldNode node) implements FieldChange {}

    record Removed(FieldNode node) implements FieldChange {}
}
