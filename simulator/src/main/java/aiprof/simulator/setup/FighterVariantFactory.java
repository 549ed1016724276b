package aiprof.simulator.setup;

import aiprof.model.field.FieldNode;
import aiprof.model.field.Profile;
import aiprof.model.mechanics.fighter.MissingValueFiller;
import aiprof.model.profile.ProfileKind;
import aiprof.model.profile.ResourceInstance;
import aiprof.model.workspace.Workspace;
import java.util.Collections;
import java.util.EnumMap;
import java.util.Map;
import java.util.Optional;

/** Copies of a fighter with one thing changed, to try it in a fight. */
public final class FighterVariantFactory {
    private FighterVariantFactory() {}

    /** Replaces a node in one of its profiles, or in one of its particles, animations or animation sets. */
    public static Fighter replacing(Fighter fighter, ProfileKind kind, FieldNode node, FieldNode replacement) {
        return withRoot(fighter, kind, node.root().replacing(each -> each.equals(node) ? replacement : null));
    }

    static Fighter withRoot(Fighter fighter, ProfileKind kind, FieldNode root) {
        ResourceInstance copy = new ResourceInstance(kind, "", root);
        if (fighter.pieces().containsKey(kind)) {
            return withPart(
                    fighter,
                    kind,
                    fighter.piece(kind).map(piece -> piece.with(new MissingValueFiller().complete(copy))));
        }
        ProfileKind owner = kind == ProfileKind.PAR3 ? ProfileKind.ONWC : ProfileKind.ONCC;
        return withPart(
                fighter,
                owner,
                fighter.piece(owner)
                        .map(piece -> new FighterProfile(
                                piece.profile(), piece.scope().withEdited(copy), piece.source(), piece.filled())));
    }

    /** Replaces one of its parts, or takes it away. */
    public static Fighter withPart(Fighter fighter, ProfileKind kind, Optional<FighterProfile> part) {
        Map<ProfileKind, FighterProfile> pieces = new EnumMap<>(fighter.pieces());
        pieces.compute(kind, (unused, old) -> part.orElse(null));
        return new Fighter(fighter.name(), fighter.subject(), Collections.unmodifiableMap(pieces), fighter.notes());
    }

    /** A profile of a workspace, as a part. */
    public static FighterProfile part(Workspace workspace, Profile profile) {
        return FighterProfile.of(workspace, profile);
    }

    public static FighterProfile builtInPart(ProfileKind kind) {
        return FighterProfile.builtIn(kind);
    }
}
