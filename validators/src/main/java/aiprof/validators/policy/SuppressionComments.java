package aiprof.validators.policy;

import aiprof.model.format.script.Script;
import aiprof.model.format.xml.PartialXmlElement;
import aiprof.model.profile.Resource;
import aiprof.model.source.EnglishWords;
import aiprof.model.source.Fix;
import aiprof.model.source.SourceFile;
import aiprof.model.source.SourceRange;
import aiprof.model.source.SpellingSuggester;
import aiprof.model.source.TextEdit;
import aiprof.model.source.XmlScanner;
import aiprof.validators.finding.Finding;
import aiprof.validators.finding.Severity;
import aiprof.validators.rules.RuleCatalog;
import aiprof.validators.rules.RuleTopic;
import java.util.ArrayList;
import java.util.BitSet;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.Predicate;
import java.util.function.Supplier;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/** The comments of one file that silence rules: {@code <!-- aiprof: ignore RULE, RULE (reason) -->}, or {@code ignore-file}. In a script they begin with {@code #}. */
public final class SuppressionComments {
    /** The rule that reports a comment which silences nothing. */
    private static final String UNUSED = "unused-suppression";

    /** The rule that reports a comment which cannot be understood. */
    private static final String BAD = "bad-suppression";

    private static final String NEXT_ELEMENT = "ignore";
    private static final String WHOLE_FILE = "ignore-file";
    private static final String SCRIPT_FORM =
            "Write # aiprof: ignore RULE (reason) above a line or a function, or ignore-file for the whole file.";
    private static final String XML_FORM =
            "Write <!-- aiprof: ignore RULE (reason) --> above an element, or ignore-file for the whole file.";
    private static final Pattern DIRECTIVE = Pattern.compile("(?:<!--|#+)\\s*aiprof[-:\\s]+([\\w-]+)[:\\s]*([^(:]*)");
    private static final Pattern OTHER_LINTERS = Pattern.compile("(?i)(ignore|disable|suppress|noqa).*");
    private static final Pattern ID = Pattern.compile("[^\\s,]+");

    private final SourceFile file;
    private final String resource;
    private final boolean inScript;
    private final String form;
    private final List<Suppression> suppressions = new ArrayList<>();
    private final Map<String, BitSet> silenced = new HashMap<>();
    private final List<Finding> faults = new ArrayList<>();

    private SuppressionComments(SourceFile file, String resource) {
        this.file = file;
        this.resource = resource;
        this.inScript = resource.startsWith(Script.RESOURCE_PREFIX);
        this.form = inScript ? SCRIPT_FORM : XML_FORM;
    }

    public static SuppressionComments in(Resource resource) {
        SuppressionComments found = new SuppressionComments(resource.file(), resource.name());
        if (resource.file().text().contains("aiprof")) {
            found.scan();
        }
        return found;
    }

    /**
     * The edit that suppresses a finding with a comment above its element. Empty for errors that OniSplit rejects,
     * which must be fixed.
     */
    public static Optional<Fix> silencing(Finding finding) {
        SourceFile file = finding.origin().file();
        if (finding.resource().startsWith(Script.RESOURCE_PREFIX)) {
            return silencingInScript(finding);
        }
        PartialXmlElement element = PartialXmlElement.of(XmlScanner.in(file.text()))
                .at(finding.origin().start());
        if (element.parent() == null
                || RuleCatalog.ids(RuleTopic.READING).contains(finding.rule())
                || RuleCatalog.ids(RuleTopic.SETTINGS).contains(finding.rule())) {
            return Optional.empty();
        }
        int start = element.tag().start();
        int line = file.lineAt(start);
        String lineBreakAndIndent = file.text().substring(line > 1 ? file.lineEnd(line - 1) : 0, start);
        String comment = "<!-- aiprof: " + NEXT_ELEMENT + " " + finding.rule() + " -->"
                + (lineBreakAndIndent.isBlank() ? lineBreakAndIndent : "");
        return Optional.of(new Fix(
                "Silence " + finding.rule() + " here", true, file, List.of(new TextEdit(start, start, comment))));
    }

    /** A finding about the whole file takes a comment for the whole file. A syntax mistake must be fixed. */
    private static Optional<Fix> silencingInScript(Finding finding) {
        SourceRange origin = finding.origin();
        SourceFile file = origin.file();
        if (!file.hasText()
                || finding.rule().equals("script-syntax")
                || RuleCatalog.ids(RuleTopic.SETTINGS).contains(finding.rule())) {
            return Optional.empty();
        }
        int start = file.lineStart(origin.line());
        String before = file.text().substring(start, origin.start());
        String comment =
                before.substring(0, before.length() - before.stripLeading().length()) + "# aiprof: "
                        + (origin.end() == 0 ? WHOLE_FILE : NEXT_ELEMENT) + " " + finding.rule() + file.lineBreak();
        return Optional.of(new Fix(
                "Silence " + finding.rule() + " here", true, file, List.of(new TextEdit(start, start, comment))));
    }

    public boolean isEmpty() {
        return suppressions.isEmpty() && faults.isEmpty();
    }

    /** Whether a comment silences a finding of this file. */
    public boolean silence(Finding finding) {
        BitSet offsets = silenced.get(finding.rule());
        return offsets != null && offsets.get(finding.origin().start());
    }

    /**
     * Findings about the suppression comments themselves.
     *
     * @param findings all of this file's, silenced or not
     * @param wasChecked whether a rule was fully checked here, so that its silence means something
     */
    public List<Finding> faults(List<Finding> findings, Predicate<String> wasChecked) {
        List<Finding> all = new ArrayList<>(faults);
        Map<String, BitSet> found = new HashMap<>();
        findings.forEach(finding -> found.computeIfAbsent(finding.rule(), rule -> new BitSet())
                .set(finding.origin().start()));
        for (Suppression suppression : suppressions) {
            String rule = suppression.id().text();
            int next = found.getOrDefault(rule, new BitSet()).nextSetBit(suppression.start());
            if (!rule.equals(UNUSED)
                    && !rule.equals(BAD)
                    && wasChecked.test(rule)
                    && (next < 0 || next >= suppression.end())) {
                boolean misplaced = found.containsKey(rule);
                all.add(fault(
                        UNUSED,
                        suppression.id(),
                        "This comment silences nothing: "
                                + (suppression.wholeFile()
                                        ? "this file"
                                        : inScript ? "the code that it marks" : "the element after it")
                                + " has no " + rule
                                + " finding.",
                        misplaced
                                ? "Move the comment above the " + (inScript ? "line" : "element")
                                        + " that has the finding, or delete it."
                                : "Delete the rule from the comment, or the whole comment."));
            }
        }
        return all;
    }

    private void scan() {
        if (inScript) {
            Script script = Script.parse(file);
            script.comments()
                    .forEach(comment -> read(comment.start(), comment.end(), () -> script.codeMarkedBy(comment)));
            return;
        }
        List<XmlScanner.Token> tokens = XmlScanner.in(file.text());
        PartialXmlElement document = PartialXmlElement.of(tokens);
        for (XmlScanner.Token token : tokens) {
            if (token.type() == XmlScanner.Type.COMMENT && token.finished()) {
                read(
                        token.start(),
                        Math.max(token.start(), token.end() - "-->".length()),
                        () -> elementAfter(token, document));
            }
        }
    }

    private SourceRange elementAfter(XmlScanner.Token comment, PartialXmlElement document) {
        return document.after(comment.start())
                .map(element -> new SourceRange(
                        file,
                        element.tag().start(),
                        Math.min(element.end(), file.text().length())))
                .orElse(SourceRange.startOf(file));
    }

    private void read(int start, int end, Supplier<SourceRange> reach) {
        Matcher directive = DIRECTIVE.matcher(file.text()).region(start, end);
        if (!directive.lookingAt()) {
            return;
        }
        String verb = directive.group(1);
        SourceRange verbOrigin = new SourceRange(file, directive.start(1), directive.end(1));
        if (!verb.equals(NEXT_ELEMENT) && !verb.equals(WHOLE_FILE)) {
            if (OTHER_LINTERS.matcher(verb).matches()
                    || SpellingSuggester.nearest(verb, List.of(NEXT_ELEMENT, WHOLE_FILE))
                            .isPresent()) {
                faults.add(fault(
                        BAD,
                        verbOrigin,
                        "aiprof does not know " + EnglishWords.quote(verb) + ", so this comment silences nothing.",
                        form));
            }
        } else if (directive.group(2).isBlank()) {
            faults.add(fault(BAD, verbOrigin, "This comment names no rule, so it silences nothing.", form));
        } else {
            readIds(
                    ID.matcher(file.text()).region(directive.start(2), directive.end(2)),
                    reach.get(),
                    verb.equals(WHOLE_FILE));
        }
    }

    /** Stops at the first word that is not a rule id, since the rest is probably a reason without brackets. */
    private void readIds(Matcher ids, SourceRange next, boolean wholeFile) {
        while (ids.find()) {
            SourceRange id = new SourceRange(file, ids.start(), ids.end());
            Optional<String> complaint = RuleSelection.complaintAbout(ids.group());
            if (complaint.isPresent()) {
                faults.add(fault(BAD, id, complaint.get(), form));
                return;
            }
            Suppression suppression = wholeFile
                    ? new Suppression(id, 0, file.text().length() + 1, true)
                    : new Suppression(id, next.start(), next.end(), false);
            suppressions.add(suppression);
            silenced.computeIfAbsent(ids.group(), rule -> new BitSet()).set(suppression.start(), suppression.end());
        }
    }

    private Finding fault(String rule, SourceRange range, String message, String help) {
        return Finding.at(range, rule, Severity.WARNING, message, help, resource);
    }

    /**
     * The suppression of one rule by one comment.
     *
     * @param id where the comment names the rule
     * @param start the first offset that it reaches: of the element after the comment, or of the file
     * @param end the offset just past its reach
     */
    record Suppression(SourceRange id, int start, int end, boolean wholeFile) {}
}
