package aiprof.cli.explain;

import aiprof.cli.common.Columns;
import aiprof.cli.common.Command;
import aiprof.cli.common.Exit;
import aiprof.cli.common.Terminal;
import aiprof.model.source.Spelling;
import aiprof.model.source.UsageException;
import aiprof.model.source.Words;
import aiprof.validators.manual.FieldEntry;
import aiprof.validators.rules.Catalogue;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.Locale;
import java.util.stream.Collectors;
import picocli.CommandLine;
import picocli.CommandLine.Parameters;

/** Lists the rules, or explains one rule or field. */
@CommandLine.Command(
        name = "explain",
        description = "List the rules, or explain a rule or a field.",
        footer = {
            "",
            "Examples:",
            "  aiprof explain peripheral-beyond-central",
            "  aiprof explain MinShootingDistance",
            "  aiprof explain CMBT/Combat"
        })
public final class ExplainCommand extends Command {
    private static final int MOST_CANDIDATES = 12;

    @Parameters(
            arity = "0..1",
            paramLabel = "RULE|FIELD",
            description = "A rule's id, a tag, the tail of a field's path, or a kind such as ONWC.")
    String subject = "";

    public ExplainCommand(Terminal terminal) {
        super(terminal);
    }

    @Override
    public Integer call() {
        Explanations explanations = new Explanations(terminal.out(), terminal.paint());
        String id = subject.strip().toLowerCase(Locale.ROOT).replace('_', '-');
        if (id.isEmpty()) {
            explanations.index();
        } else if (Catalogue.has(id)) {
            explanations.rule(Catalogue.page(id));
        } else {
            fields().forEach(explanations::field);
        }
        return Exit.DONE;
    }

    /** The field that the user named, or two fields if they have the same path. */
    private List<FieldEntry> fields() {
        boolean looksLikeRule = subject.contains("-") && !subject.contains("[");
        List<FieldEntry> found =
                looksLikeRule ? List.of() : FieldEntry.named(subject.strip().replaceAll("^</?|/?>$", ""));
        if (found.isEmpty()) {
            throw new UsageException("There is no rule or field " + Words.quote(subject) + "."
                    + suggestion(looksLikeRule) + " 'aiprof explain' lists the rules.");
        }
        if (found.stream().map(FieldEntry::name).distinct().count() > 1) {
            String listed = found.stream()
                    .limit(MOST_CANDIDATES)
                    .map(ExplainCommand::candidate)
                    .collect(Collectors.joining());
            String more = found.size() > MOST_CANDIDATES ? "\n  and " + (found.size() - MOST_CANDIDATES) + " more" : "";
            throw new UsageException(Words.quote(subject) + " could mean any of these:" + listed + more);
        }
        return found;
    }

    private static String candidate(FieldEntry entry) {
        String meaning = entry.field().meaning();
        return "\n  " + entry.name()
                + (meaning.isEmpty() ? "" : "\n    " + String.join("\n    ", Columns.wrap(meaning, 4, 4)));
    }

    private String suggestion(boolean looksLikeRule) {
        List<String> names = new ArrayList<>(Catalogue.ids());
        if (!looksLikeRule) {
            FieldEntry.all().forEach(entry -> names.add(entry.field().tag()));
        }
        String typed = subject.substring(subject.lastIndexOf('/') + 1).strip();
        return names.stream()
                .filter(name ->
                        !typed.isEmpty() && name.toLowerCase(Locale.ROOT).contains(typed.toLowerCase(Locale.ROOT)))
                .min(Comparator.comparingInt(String::length))
                .or(() -> Spelling.nearest(typed, names))
                .map(near -> " Did you mean " + near + "?")
                .orElse("");
    }
}
