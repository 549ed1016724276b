package aiprof.validators.rules.packages;

import aiprof.model.field.ScalarType;
import aiprof.model.input.ModPackage;
import aiprof.model.modinfo.ModInfo;
import aiprof.model.profile.Kind;
import aiprof.model.tree.Node;
import aiprof.model.workspace.Entry;
import aiprof.model.workspace.Lookup;
import aiprof.model.workspace.Scope;
import aiprof.model.workspace.Workspace;
import aiprof.validators.rule.Reporter;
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
    public void check(Workspace workspace, Reporter reporter) {
        if (!workspace.hasBase() || !workspace.packages().areSeveral()) {
            return;
        }
        Set<List<Object>> shipped = workspace.sources().stream()
                .map(entry -> List.<Object>of(entry.placement().pack(), entry.name()))
                .collect(Collectors.toSet());
        Set<List<ModPackage>> reported = new HashSet<>();
        for (Entry entry : workspace.modEntries()) {
            Optional<ModPackage> own = entry.placement().pack();
            for (Node reference : own.isPresent() && workspace.isInForce(entry) ? references(entry) : List.<Node>of()) {
                supplier(reference, entry, workspace)
                        .filter(supplier -> !shipped.contains(List.<Object>of(own, supplier.name())))
                        .flatMap(supplier -> supplier.placement().pack())
                        .filter(other -> !workspace.packages().dependsOn(own.get(), other)
                                && reported.add(List.of(own.get(), other)))
                        .ifPresent(other -> reporter.warning(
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

    private static List<Node> references(Entry entry) {
        return entry.resource().instances().stream()
                .flatMap(instance -> instance.node().walk())
                .filter(node -> !node.field().refersTo().isEmpty()
                        && !node.text().isEmpty()
                        && node.origin().file().equals(entry.resource().file()))
                .toList();
    }

    /** The file that supplies a name or an id that the game itself does not have. */
    private static Optional<Entry> supplier(Node reference, Entry from, Workspace workspace) {
        Scope scope = workspace.scopeOf(from);
        Scope game = workspace.game().scopeOf(from);
        Optional<Kind> kind = Kind.tagged(reference.field().refersTo());
        if (kind.isPresent() && reference.value() instanceof Long id) {
            return game.profile(kind.get(), id.intValue()).isAbsent()
                            && scope.profile(kind.get(), id.intValue()).exists()
                    ? scope.entry(kind.get().collectionName())
                    : Optional.empty();
        }
        String name = (reference.field().type() == ScalarType.LINK
                        ? ""
                        : kind.map(Kind::prefix).orElse(""))
                + reference.text();
        return game.presence(name) == Lookup.Outcome.ABSENT ? scope.entry(name) : Optional.empty();
    }
}
