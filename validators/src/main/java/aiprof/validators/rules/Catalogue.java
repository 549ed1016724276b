package aiprof.validators.rules;

import aiprof.model.source.ProblemKind;
import aiprof.model.source.Tables;
import aiprof.validators.finding.Finding;
import aiprof.validators.rule.Rule;
import aiprof.validators.rule.RulePage;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;

/** All rule ids and their documentation pages. Pages are loaded on demand. */
public final class Catalogue {
    private static final Map<String, Topic> TOPICS = topics();

    private Catalogue() {}

    public static List<String> ids() {
        return List.copyOf(TOPICS.keySet());
    }

    public static List<String> ids(Topic topic) {
        return TOPICS.keySet().stream().filter(id -> TOPICS.get(id) == topic).toList();
    }

    public static boolean has(String id) {
        return TOPICS.containsKey(id);
    }

    /** The page of one of the {@link #ids}. */
    public static RulePage page(String id) {
        return RulePage.parse(Tables.text(Catalogue.class, pathOf(id)));
    }

    public static List<RulePage> pages() {
        return ids().stream().map(Catalogue::page).toList();
    }

    /** The path of a rule's page, relative to this package. */
    public static String pathOf(String id) {
        return Objects.requireNonNull(TOPICS.get(id), id).folder() + "/" + id + ".md";
    }

    private static Map<String, Topic> topics() {
        Map<String, Topic> topics = new LinkedHashMap<>();
        for (ProblemKind kind : ProblemKind.values()) {
            topics.put(Finding.ruleOf(kind), kind.isAboutPackages() ? Topic.PACKAGES : Topic.READING);
        }
        for (Rule rule : Rules.all()) {
            topics.put(rule.id(), Topic.of(rule));
        }
        topics.put("unused-suppression", Topic.SETTINGS);
        topics.put("bad-suppression", Topic.SETTINGS);
        return topics;
    }
}
