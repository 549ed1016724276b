package aiprof.cli.command.explain;

import aiprof.cli.command.ExitCode;
import aiprof.cli.command.Subcommand;
import aiprof.cli.report.Terminal;
import aiprof.cli.report.TerminalTextWrapper;
import aiprof.model.format.script.ScriptBuiltIn;
import aiprof.model.format.script.ScriptBuiltInCatalog;
import aiprof.model.source.EnglishWords;
import aiprof.model.source.SpellingSuggester;
import aiprof.model.source.UsageException;
import aiprof.validators.rule.FieldManualEntry;
import aiprof.validators.rules.RuleCatalog;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.stream.Collectors;
import picocli.CommandLine;
import picocli.CommandLine.Parameters;

/** Lists the rules, or explains one rule or field. */
@CommandLine.Command(
        name = "explain",
        description = "List the rules, or explain a rule, a field or a script command.",
        footer = {
            "",
            "Examples:",
            "  aiprof explain peripheral-beyond-central",
            "  aiprof explain MinShootingDistance",
            "  aiprof explain ai2_spawn",
            "  aiprof explain CMBT/Combat"
        })
public final class ExplainCommand extends Subcommand {
    private static final int MOST_CANDIDATES = 12;

    @Parameters(
            arity = "0..1",
            paramLabel = "RULE|FIELD",
            description = "A rule's id, a tag, the tail of a field's path, a kind such as ONWC, or a script command.")
    String subject = "";

    public ExplainCommand(Terminal terminal) {
        super(terminal);
    }

    @Override
    public Integer call() {
        ExplainTextFormatter text = new ExplainTextFormatter(terminal.out(), terminal.ansiColours());
        String id = subject.strip().toLowerCase(Locale.ROOT).replace('_', '-');
        if (id.isEmpty()) {
            text.index();
        } else if (RuleCatalog.has(id)) {
            text.rule(RuleCatalog.page(id));
        } else if (ScriptBuiltInCatalog.RETAIL.named(subject.strip()).isPresent()) {
            text.builtIn(ScriptBuiltInCatalog.RETAIL.named(subject.strip()).orElseThrow());
            List<FieldManualEntry> namesakes = FieldManualEntry.named(subject.strip());
            if (namesakes.size() == 1) {
                terminal.out().println();
                text.field(namesakes.get(0));
            }
        } else {
            fields().forEach(text::field);
        }
        return ExitCode.DONE;
    }

    /** The field that the user named, or two fields if they have the same path. */
    private List<FieldManualEntry> fields() {
        boolean looksLikeRule = subject.contains("-") && !subject.contains("[");
        List<FieldManualEntry> found = looksLikeRule
                ? List.of()
                : FieldManualEntry.named(subject.strip().replaceAll("^</?|/?>$", ""));
        if (found.isEmpty()) {
            throw new UsageException("There is no rule or field " + EnglishWords.quote(subject) + "."
                    + suggestion(looksLikeRule) + " 'aiprof explain' lists the rules.");
        }
        if (found.stream().map(FieldManualEntry::name).distinct().count() > 1) {
            String listed = found.stream()
                    .limit(MOST_CANDIDATES)
                    .map(ExplainCommand::candidate)
                    .collect(Collectors.joining());
            String more = found.size() > MOST_CANDIDATES ? "\n  and " + (found.size() - MOST_CANDIDATES) + " more" : "";
            throw new UsageException(EnglishWords.quote(subject) + " could mean any of these:" + listed + more);
        }
        return found;
    }

    private static String candidate(FieldManualEntry entry) {
        String meaning = entry.field().meaning();
        return "\n  " + entry.name()
                + (meaning.isEmpty() ? "" : "\n    " + String.join("\n    ", TerminalTextWrapper.wrap(meaning, 4, 4)));
    }

    private String suggestion(boolean looksLikeRule) {
        List<String> names = new ArrayList<>(RuleCatalog.ids());
        if (!looksLikeRule) {
            FieldManualEntry.all().forEach(entry -> names.add(entry.field().tag()));
            ScriptBuiltInCatalog.RETAIL.all().stream()
                    .map(ScriptBuiltIn::name)
                    .filter(name -> subject.contains("_"))
                    .forEach(names::add);
        }
        String typed = subject.substring(subject.lastIndexOf('/') + 1).strip();
        return SpellingSuggester.longerOrNearest(typed, names)
                .map(near -> " " + SpellingSuggester.didYouMean(near))
                .orElse("");
    }
}
