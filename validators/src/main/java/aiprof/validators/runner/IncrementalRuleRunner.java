package aiprof.validators.runner;

import aiprof.model.profile.ProfileKind;
import aiprof.model.profile.ResourceInstance;
import aiprof.model.workspace.ReferenceScope;
import aiprof.model.workspace.Workspace;
import aiprof.model.workspace.WorkspaceEntry;
import aiprof.validators.rule.FindingCollector;
import aiprof.validators.rule.ProfileRule;
import aiprof.validators.rule.Rule;
import java.util.ArrayList;
import java.util.Collections;
import java.util.EnumMap;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.Set;
import java.util.concurrent.ConcurrentHashMap;
import java.util.function.Function;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** Runs the single-profile rules. After a change, it reruns them only on the profiles that may be affected. */
final class IncrementalRuleRunner {
    private final Map<ProfileKind, List<ProfileRule<?>>> rulesByKind = new EnumMap<>(ProfileKind.class);
    private final Function<Rule, FindingCollector> collectors;

    private final Set<String> local = ConcurrentHashMap.newKeySet();
    private Map<ResourceInstance, Outcome> outcomes = Map.of();
    private @Nullable Workspace last;

    /**
     * The cached rule results for one profile.
     *
     * @param asked the resources that it refers to, and those that its rules looked up
     */
    private record Outcome(ResourceInstance instance, List<FindingCollector> said, Set<String> asked) {}

    public IncrementalRuleRunner(List<Rule> rules, Function<Rule, FindingCollector> collectors) {
        this.collectors = collectors;
        for (Rule rule : rules) {
            if (rule instanceof ProfileRule<?> single) {
                for (ProfileKind kind : single.kinds()) {
                    rulesByKind
                            .computeIfAbsent(kind, unused -> new ArrayList<>())
                            .add(single);
                }
                if (!single.kinds().contains(ProfileKind.MELE)) {
                    local.add(single.id());
                }
            }
        }
    }

    /** Returns a reporter for each rule and profile with something to report, in profile order. */
    public List<FindingCollector> run(Workspace workspace) {
        List<ResourceInstance> instances = workspace.resources().stream()
                .flatMap(resource -> resource.instances().stream())
                .toList();
        Optional<Set<String>> affected = last == null ? Optional.empty() : affectedBetween(last, workspace);
        if (last != null && affected.isPresent()) {
            workspace.derivedData().keepUnaffected(last.derivedData(), affected.get());
        }
        Map<ResourceInstance, Outcome> current = new HashMap<>();
        for (ResourceInstance instance : instances) {
            Outcome known = outcomes.get(instance);
            if (known != null && affected.isPresent() && Collections.disjoint(affected.get(), known.asked())) {
                current.put(instance, known);
            }
        }
        instances.stream().filter(instance -> !current.containsKey(instance)).toList().parallelStream()
                .map(instance -> check(instance, workspace))
                .toList()
                .forEach(outcome -> current.put(outcome.instance(), outcome));
        outcomes = current;
        last = workspace;

        return instances.stream()
                .flatMap(instance -> Objects.requireNonNull(current.get(instance)).said().stream())
                .toList();
    }

    /** Whether a rule has used only the profile itself. False for melee rules, which share cached lookups. */
    public boolean isLocal(String rule) {
        return local.contains(rule);
    }

    /** The resources that a change may affect. Empty if all may be: a file came or went, or one that is no resource changed. */
    private static Optional<Set<String>> affectedBetween(Workspace before, Workspace after) {
        Set<WorkspaceEntry> changed = changed(before.modEntries(), after.modEntries());
        return namesOf(before).equals(namesOf(after))
                        && changed(before.sources(), after.sources()).stream()
                                .allMatch(entry -> entry.isScript() || changed.contains(entry))
                ? Optional.of(after.references().dependentsOf(changed))
                : Optional.empty();
    }

    private static Set<WorkspaceEntry> changed(List<WorkspaceEntry> before, List<WorkspaceEntry> after) {
        Set<WorkspaceEntry> changed = new HashSet<>(before);
        for (WorkspaceEntry entry : after) {
            if (!changed.remove(entry)) {
                changed.add(entry);
            }
        }
        return changed;
    }

    private static List<String> namesOf(Workspace workspace) {
        return workspace.modEntries().stream()
                .flatMap(entry -> Stream.of(entry.input().path(), entry.name()))
                .toList();
    }

    private Outcome check(ResourceInstance instance, Workspace workspace) {
        List<FindingCollector> said = new ArrayList<>();
        Set<String> asked = new HashSet<>();
        instance.references().forEach(reference -> asked.add(reference.target().holder()));
        ReferenceScope scope = workspace.scopeOf(instance::node);
        for (ProfileRule<?> rule : rulesByKind.getOrDefault(instance.kind(), List.of())) {
            if (!rule.concerns(instance.node())) {
                continue;
            }
            FindingCollector collector = collectors.apply(rule);
            rule.checkIfOwn(
                    instance.profile(),
                    scope.recording(name -> {
                        asked.add(name);
                        local.remove(rule.id());
                    }),
                    collector);
            if (!collector.isSilent()) {
                said.add(collector);
            }
        }
        return new Outcome(instance, said, asked);
    }
}
