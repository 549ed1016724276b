package aiprof.validators.rules.packages;

import aiprof.model.field.FieldNode;
import aiprof.model.field.ScalarType;
import aiprof.model.format.modinfo.ModInfo;
import aiprof.model.profile.ProfileKind;
import aiprof.model.workspace.LookupResult;
import aiprof.model.workspace.ReferenceScope;
import aiprof.model.workspace.Workspace;
import aiprof.model.workspace.WorkspaceEntry;
import aiprof.model.workspace.input.ModPackage;
import aiprof.validators.rule.FindingCollector;
import aiprof.validators.rule.Rule;
import java.util.HashSet;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.stream.Collectors;

/** A name that only another package supplies, which {@code DependsOn} does not list. */
public final class UndeclaredDependency implements Rule {
    @Override
    public String id() {
        return "undeclared-dependency";
    }

    @Override
    public void check(Workspace workspace, FindingCollector findingCollector) {
        if (!workspace.hasBase() || !workspace.packages().areSeveral()) {
            return;
        }
        Set<List<Object>> shipped = workspace.sources().stream()
                .map(entry -> List.<Object>of(entry.installLocation().pack(), entry.name()))
                .collect(Collectors.toSet());
        Set<List<ModPackage>> reported = new HashSet<>();
        for (WorkspaceEntry entry : workspace.modEntries()) {
            Optional<ModPackage> own = entry.installLocation().pack();
            for (FieldNode reference :
                    own.isPresent() && workspace.isInForce(entry) ? references(entry) : List.<FieldNode>of()) {
                supplier(reference, entry, workspace)
                        .filter(supplier -> !shipped.contains(List.<Object>of(own, supplier.name())))
                        .flatMap(supplier -> supplier.installLocation().pack())
                        .filter(other -> !workspace.packages().dependsOn(own.get(), other)
                                && reported.add(List.of(own.get(), other)))
                        .ifPresent(other -> findingCollector
                                .warning(
                                        () -> reference,
                                        "%s %s comes only from %s, which %s does not depend on. Installed alone, it lacks that, and can crash the game.",
                                        reference.field().tag(),
                                        reference.text(),
                                        other,
                                        own.get())
                                .help("Add %s to DependsOn in Mod_Info.cfg.", ModInfo.label(other.number())));
            }
        }
    }

    private static List<FieldNode> references(WorkspaceEntry entry) {
        return entry.resource().instances().stream()
                .flatMap(instance -> instance.node().walk())
                .filter(node -> !node.field().refersTo().isEmpty()
                        && !node.text().isEmpty()
                        && node.sourceRange().file().equals(entry.resource().file()))
                .toList();
    }

    /** The file that supplies a name or an id that the game itself does not have. */
    private static Optional<WorkspaceEntry> supplier(FieldNode reference, WorkspaceEntry from, Workspace workspace) {
        ReferenceScope scope = workspace.scopeOf(from);
        ReferenceScope game = workspace.game().scopeOf(from);
        Optional<ProfileKind> kind = ProfileKind.tagged(reference.field().refersTo());
        if (kind.isPresent() && reference.value() instanceof Long id) {
            return game.profile(kind.get(), id.intValue()).isAbsent()
                            && scope.profile(kind.get(), id.intValue()).exists()
                    ? scope.entry(kind.get().collectionName())
                    : Optional.empty();
        }
        String name = (reference.field().type() == ScalarType.LINK
                        ? ""
                        : kind.map(ProfileKind::prefix).orElse(""))
                + reference.text();
        return game.presence(name) == LookupResult.Outcome.ABSENT ? scope.entry(name) : Optional.empty();
    }
}
