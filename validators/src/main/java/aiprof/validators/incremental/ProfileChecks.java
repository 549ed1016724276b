package aiprof.validators.incremental;

import aiprof.model.profile.Kind;
import aiprof.model.resource.Instance;
import aiprof.model.workspace.Scope;
import aiprof.model.workspace.Workspace;
import aiprof.validators.facts.Libraries;
import aiprof.validators.facts.Shot;
import aiprof.validators.rule.ProfileRule;
import aiprof.validators.rule.Reporter;
import aiprof.validators.rule.Rule;
import java.util.ArrayList;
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
import org.jspecify.annotations.Nullable;

/** Runs the single-profile rules. After a change, it reruns them only on the profiles that may be affected. */
public final class ProfileChecks {
    private final Map<Kind, List<ProfileRule<?>>> rulesByKind = new EnumMap<>(Kind.class);
    private final Function<Rule, Reporter> reporters;
    private final Referents referents = new Referents();
    private final Set<String> local = ConcurrentHashMap.newKeySet();
    private Map<Instance, Outcome> outcomes = Map.of();
    private @Nullable Workspace last;

    /**
     * The cached rule results for one profile.
     *
     * @param asked the resources that they looked up
     */
    private record Outcome(Instance instance, List<Reporter> said, Set<String> asked) {}

    public ProfileChecks(List<Rule> rules, Function<Rule, Reporter> reporters) {
        this.reporters = reporters;
        for (Rule rule : rules) {
            if (rule instanceof ProfileRule<?> single) {
                for (Kind kind : single.kinds()) {
                    rulesByKind
                            .computeIfAbsent(kind, unused -> new ArrayList<>())
                            .add(single);
                }
                if (!single.kinds().contains(Kind.MELE)) {
                    local.add(single.id());
                }
            }
        }
    }

    /** Returns a reporter for each rule and profile with something to report, in profile order. */
    public List<Reporter> run(Workspace workspace) {
        List<Instance> instances = workspace.resources().stream()
                .flatMap(resource -> resource.instances().stream())
                .toList();
        Optional<Set<String>> reach = last == null ? Optional.empty() : Reach.of(last, workspace, referents);
        if (last != null && reach.isPresent()) {
            Libraries.carryOver(last, workspace, reach.get());
            Shot.carryOver(last, workspace, reach.get());
        }
        Map<Instance, Outcome> current = new HashMap<>();
        for (Instance instance : instances) {
            Outcome known = outcomes.get(instance);
            if (known != null && reach.isPresent() && isBeyond(reach.get(), known)) {
                current.put(instance, known);
            }
        }
        instances.stream().filter(instance -> !current.containsKey(instance)).toList().parallelStream()
                .map(instance -> check(instance, workspace))
                .toList()
                .forEach(outcome -> current.put(outcome.instance(), outcome));
        outcomes = current;
        last = workspace;
        referents.keepOnly(current.keySet());
        return instances.stream()
                .flatMap(instance -> Objects.requireNonNull(current.get(instance)).said().stream())
                .toList();
    }

    /** Whether a rule has used only the profile itself. False for melee rules, which share cached lookups. */
    public boolean isLocal(String rule) {
        return local.contains(rule);
    }

    private boolean isBeyond(Set<String> reach, Outcome outcome) {
        return referents.of(outcome.instance()).stream().noneMatch(reach::contains)
                && outcome.asked().stream().noneMatch(reach::contains);
    }

    private Outcome check(Instance instance, Workspace workspace) {
        List<Reporter> said = new ArrayList<>();
        Set<String> asked = new HashSet<>();
        Scope scope = workspace.scopeOf(instance::node);
        for (ProfileRule<?> rule : rulesByKind.getOrDefault(instance.kind(), List.of())) {
            if (!rule.concerns(instance.node())) {
                continue;
            }
            Reporter reporter = reporters.apply(rule);
            rule.checkIfOwn(
                    instance.profile(),
                    scope.recording(name -> {
                        asked.add(name);
                        local.remove(rule.id());
                    }),
                    reporter);
            if (!reporter.isSilent()) {
                said.add(reporter);
            }
        }
        return new Outcome(instance, said, asked);
    }
}
