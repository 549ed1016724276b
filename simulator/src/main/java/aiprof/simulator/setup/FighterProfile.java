package aiprof.simulator.setup;

import aiprof.model.field.Field;
import aiprof.model.field.Profile;
import aiprof.model.mechanics.fighter.DefaultProfiles;
import aiprof.model.mechanics.fighter.MissingValueFiller;
import aiprof.model.profile.ProfileKind;
import aiprof.model.profile.Reference;
import aiprof.model.profile.ResourceInstance;
import aiprof.model.workspace.ReferenceScope;
import aiprof.model.workspace.Workspace;
import aiprof.model.workspace.WorkspaceEntry;
import aiprof.model.workspace.names.CatalogEntry;
import java.util.ArrayDeque;
import java.util.Deque;
import java.util.HashSet;
import java.util.List;
import java.util.Optional;
import java.util.Set;

/**
 * One of a fighter's profiles, with missing values filled in.
 *
 * @param scope what its references can reach
 * @param source where it was read; empty for a built-in default
 * @param filled the fields that its file lacks, and that a default supplied
 */
public record FighterProfile(Profile profile, ReferenceScope scope, Optional<CatalogEntry> source, List<Field> filled) {
    private record Completed(Profile profile, List<Field> filled) {
        static Completed of(ResourceInstance instance) {
            MissingValueFiller filler = new MissingValueFiller();
            return new Completed(filler.complete(instance), filler.filled());
        }
    }

    static FighterProfile of(Workspace workspace, CatalogEntry catalogEntry) {
        ResourceInstance instance = catalogEntry.instance();
        ReferenceScope scope = workspace.scopeOf(instance::node);
        Completed completed = scope.derived(Completed.class, instance::node, unused -> Completed.of(instance));
        return new FighterProfile(completed.profile, scope, Optional.of(catalogEntry), completed.filled);
    }

    /** Wraps a profile that was found through a reference. */
    static FighterProfile of(Workspace workspace, Profile profile) {
        WorkspaceEntry entry = workspace.entryOf(profile).orElseThrow();
        ResourceInstance instance = entry.resource().instances().stream()
                .filter(candidate -> candidate.node().equals(profile.node().root()))
                .findFirst()
                .orElseThrow();
        return of(workspace, new CatalogEntry(entry, instance));
    }

    /** A built-in default refers to no files, so it behaves the same wherever it is used. */
    static FighterProfile builtIn(ProfileKind kind) {
        return builtIn(DefaultProfiles.instance(kind).profile());
    }

    static FighterProfile builtIn(Profile profile) {
        return new FighterProfile(profile, Workspace.of(List.of(), List.of()).scope(), Optional.empty(), List.of());
    }

    public Workspace workspace() {
        return scope.workspace();
    }

    public ProfileKind kind() {
        return ProfileKind.of(profile.getClass());
    }

    public String name() {
        return source.map(CatalogEntry::name).orElse(kind().isOwn() ? profile.displayName() : DefaultProfiles.NAME);
    }

    public boolean isBuiltIn() {
        return source.isEmpty();
    }

    /** Refuses a profile of which, or of whose animations and particles, the mod has copies that differ. */
    void requireNoConflict() {
        if (source.isEmpty() || !workspace().hasConflicts()) {
            return;
        }
        workspace().requireNoConflict(source.get().entry());
        Set<Reference.Target> seen = new HashSet<>();
        Deque<Reference> pending = new ArrayDeque<>(source.get().instance().references());
        while (!pending.isEmpty()) {
            Reference.Target target = pending.remove().target();
            boolean used = target.kind()
                    .filter(kind -> kind == ProfileKind.TRAC || kind == ProfileKind.TRAM || kind == ProfileKind.PAR3)
                    .isPresent();
            if (used && seen.add(target)) {
                scope.entry(target.holder()).ifPresent(workspace()::requireNoConflict);
                scope.find(target).found().ifPresent(found -> pending.addAll(found.references()));
            }
        }
    }

    FighterProfile with(Profile edited) {
        return new FighterProfile(edited, scope, source, filled);
    }

    /** This weapon, with an edited copy of one of its particles. */
    FighterProfile firing(Profile particle) {
        return new FighterProfile(
                profile,
                scope.withEdited(new ResourceInstance(
                        ProfileKind.PAR3, "", particle.node().root())),
                source,
                filled);
    }
}
