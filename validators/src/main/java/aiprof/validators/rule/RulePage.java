package aiprof.validators.rule;

import aiprof.model.source.EnglishWords;
import aiprof.validators.finding.Severity;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;

/**
 * A rule's documentation page, used by {@code explain}, the manual and SARIF.
 *
 * @param summary one sentence of Markdown
 * @param severities those that its cases have, the gravest first
 * @param fields the tails of the paths of the fields that it watches, by the tag of their kind
 * @param explanation Markdown: what happens in the game, and what to do
 * @param good only the files that differ from the bad example's
 */
public record RulePage(
        String id,
        String summary,
        List<Severity> severities,
        String evidence,
        Map<String, List<String>> fields,
        String explanation,
        List<RuleExample> bad,
        List<RuleExample> good) {
    private static final String BAD = "\n## Bad\n";
    private static final String GOOD = "\n## Good\n";

    /** Reads a title, a summary, a list of facts and an explanation, and then the two examples. */
    public static RulePage parse(String markdown) {
        int bad = markdown.indexOf(BAD);
        int good = markdown.indexOf(GOOD);
        String[] parts = markdown.substring(0, bad).split("\n\n", 4);
        List<Severity> severities = new ArrayList<>();
        for (String severity : fact(parts[2], "Severity").split(", ", -1)) {
            severities.add(Severity.valueOf(severity.toUpperCase(Locale.ROOT)));
        }
        return new RulePage(
                parts[0].substring("# ".length()),
                parts[1],
                List.copyOf(severities),
                fact(parts[2], "Evidence"),
                fields(fact(parts[2], "Fields")),
                parts[3].strip(),
                RuleExample.in(markdown.substring(bad, good)),
                RuleExample.in(markdown.substring(good)));
    }

    /** The highest severity that the rule reports. */
    public Severity severity() {
        return severities.get(0);
    }

    /** Whether the rule looks at a field, given by the tag of its kind and its path. */
    public boolean watches(String kind, String path) {
        return fields.getOrDefault(kind, List.of()).stream().anyMatch(tail -> ("/" + path).endsWith("/" + tail));
    }

    /** The rule's severities as text, such as "error or warning". */
    public String severityLabel() {
        return EnglishWords.list(severities.stream().map(Severity::label).toList(), "or");
    }

    /** The page without its title, in plain Markdown that needs no headings. */
    public String help() {
        return summary + "\n\n" + explanation + "\n\nSeverity: " + severityLabel() + ". Evidence: " + evidence + ".\n"
                + blocks("Bad", bad) + blocks("Good", good);
    }

    private static String blocks(String title, List<RuleExample> files) {
        StringBuilder text = new StringBuilder();
        for (RuleExample file : files) {
            String language = file.path().endsWith(".xml") ? "xml" : "text";
            text.append("\n**" + title + "**, `" + file.path() + "`:\n\n```" + language + "\n" + file.text() + "```\n");
        }
        return text.toString();
    }

    private static String fact(String facts, String name) {
        String label = "- " + name + ": ";
        for (String line : facts.split("\n", -1)) {
            if (line.startsWith(label)) {
                return line.substring(label.length());
            }
        }
        return "";
    }

    /** Parses a field list such as {@code ONCC Health, Variant; MELE Notice}. */
    private static Map<String, List<String>> fields(String text) {
        Map<String, List<String>> fields = new LinkedHashMap<>();
        for (String group : text.split("; ", -1)) {
            int space = group.indexOf(' ');
            if (space > 0) {
                fields.put(
                        group.substring(0, space),
                        List.of(group.substring(space + 1).split(", ", -1)));
            }
        }
        return fields;
    }
}
