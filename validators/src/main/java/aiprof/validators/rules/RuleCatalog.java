package aiprof.validators.rules;

import aiprof.model.source.ReadProblemKind;
import aiprof.model.source.TsvResourceReader;
import aiprof.validators.finding.Finding;
import aiprof.validators.rule.Rule;
import aiprof.validators.rule.RulePage;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;

/** All rule ids and their documentation pages. Pages are loaded on demand. */
public final class RuleCatalog {
    private static final Map<String, RuleTopic> TOPICS = topics();

    private RuleCatalog() {}

    public static List<String> ids() {
        return List.copyOf(TOPICS.keySet());
    }

    public static List<String> ids(RuleTopic topic) {
        return TOPICS.keySet().stream().filter(id -> TOPICS.get(id) == topic).toList();
    }

    public static boolean has(String id) {
        return TOPICS.containsKey(id);
    }

    /** The page of one of the {@link #ids}. */
    public static RulePage page(String id) {
        return RulePage.parse(TsvResourceReader.text(RuleCatalog.class, pathOf(id)));
    }

    public static List<RulePage> pages() {
        return ids().stream().map(RuleCatalog::page).toList();
    }

    /** The path of a rule's page, relative to this package. */
    public static String pathOf(String id) {
        return Objects.requireNonNull(TOPICS.get(id), id).folder() + "/" + id + ".md";
    }

    private static Map<String, RuleTopic> topics() {
        Map<String, RuleTopic> topics = new LinkedHashMap<>();
        for (ReadProblemKind kind : ReadProblemKind.values()) {
            topics.put(Finding.ruleOf(kind), kind.isAboutPackages() ? RuleTopic.PACKAGES : RuleTopic.READING);
        }
        for (Rule rule : RuleRegistry.all()) {
            topics.put(rule.id(), RuleTopic.of(rule));
        }
        topics.put("unused-suppression", RuleTopic.SETTINGS);
        topics.put("bad-suppression", RuleTopic.SETTINGS);
        return topics;
    }
}
