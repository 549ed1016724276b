package aiprof.simulator.roster;

import aiprof.model.bind.Profile;
import aiprof.model.catalog.Listed;
import aiprof.model.defaults.Completion;
import aiprof.model.defaults.Defaults;
import aiprof.model.field.Field;
import aiprof.model.profile.Kind;
import aiprof.model.resource.Instance;
import aiprof.model.workspace.Entry;
import aiprof.model.workspace.Scope;
import aiprof.model.workspace.Workspace;
import java.util.List;
import java.util.Optional;

/**
 * One of a fighter's profiles, with missing values filled in.
 *
 * @param scope what its references can reach
 * @param source where it was read; empty for a built-in default
 * @param filled the fields that its file lacks, and that a default supplied
 */
public record Piece(Profile profile, Workspace workspace, Scope scope, Optional<Listed> source, List<Field> filled) {
    static Piece of(Workspace workspace, Listed listed) {
        Completion completion = Completion.of(listed.instance());
        return new Piece(
                completion.profile(),
                workspace,
                workspace.scopeOf(listed.instance()::node),
                Optional.of(listed),
                completion.filled());
    }

    /** Wraps a profile that was found through a reference. */
    static Piece of(Workspace workspace, Profile profile) {
        Entry entry = workspace.entryOf(profile).orElseThrow();
        Instance instance = entry.resource().instances().stream()
                .filter(candidate -> candidate.node().equals(profile.node().root()))
                .findFirst()
                .orElseThrow();
        return of(workspace, new Listed(entry, instance));
    }

    /** A built-in default refers to no files, so it behaves the same wherever it is used. */
    static Piece builtIn(Kind kind) {
        return builtIn(Defaults.instance(kind).profile());
    }

    static Piece builtIn(Profile profile) {
        Workspace nothing = Workspace.of(List.of(), List.of());
        return new Piece(profile, nothing, nothing.scope(), Optional.empty(), List.of());
    }

    public Kind kind() {
        return Kind.of(profile.getClass());
    }

    public String name() {
        return source.map(Listed::name).orElse(kind().isOwn() ? profile.displayName() : Defaults.NAME);
    }

    public boolean isBuiltIn() {
        return source.isEmpty();
    }

    Piece with(Profile edited) {
        return new Piece(edited, workspace, scope, source, filled);
    }
}
