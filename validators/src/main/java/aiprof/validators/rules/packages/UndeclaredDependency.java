package aiprof.validators.rules.packages;

import aiprof.model.field.Located;
import aiprof.model.format.modinfo.ModInfo;
import aiprof.model.profile.Reference;
import aiprof.model.workspace.LookupResult;
import aiprof.model.workspace.ReferenceIndex;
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
    public void check(Workspace workspace, FindingCollector collector) {
        if (!workspace.hasBase() || !workspace.packages().areSeveral()) {
            return;
        }
        Set<List<Object>> shipped = workspace.sources().stream()
                .map(entry -> List.<Object>of(entry.installLocation().pack(), entry.name()))
                .collect(Collectors.toSet());
        Set<List<ModPackage>> reported = new HashSet<>();
        for (ReferenceIndex.Use use : workspace.references().inMod()) {
            WorkspaceEntry entry = use.entry();
            Located at = use.reference().at();
            Optional<ModPackage> own = entry.installLocation().pack();
            if (own.isPresent()
                    && workspace.isInForce(entry)
                    && at.sourceRange().file().equals(entry.resource().file())) {
                supplier(use.reference().target(), entry, workspace)
                        .filter(supplier -> !shipped.contains(List.<Object>of(own, supplier.name())))
                        .flatMap(supplier -> supplier.installLocation().pack())
                        .filter(other -> !workspace.packages().dependsOn(own.get(), other)
                                && reported.add(List.of(own.get(), other)))
                        .ifPresent(other -> collector
                                .warning(
                                        at,
                                        "%s %s comes only from %s, which %s does not depend on. Installed alone, it lacks that, and can crash the game.",
                                        at.node().field().tag(),
                                        at.node().text(),
                                        other,
                                        own.get())
                                .help("Add %s to DependsOn in Mod_Info.cfg.", ModInfo.label(other.number())));
            }
        }
    }

    /** The file that supplies a target that the game itself does not have. */
    private static Optional<WorkspaceEntry> supplier(
            Reference.Target target, WorkspaceEntry from, Workspace workspace) {
        ReferenceScope scope = workspace.scopeOf(from);
        return workspace.game().scopeOf(from).presence(target) == LookupResult.Outcome.ABSENT
                        && scope.presence(target) != LookupResult.Outcome.ABSENT
                ? scope.entry(target.holder())
                : Optional.empty();
    }
}
