package aiprof.cli.command.explain;

import aiprof.cli.report.AnsiColours;
import aiprof.cli.report.TerminalTextWrapper;
import aiprof.cli.report.TextTableFormatter;
import aiprof.model.field.Field;
import aiprof.model.format.script.ScriptBuiltIn;
import aiprof.model.source.EnglishWords;
import aiprof.validators.rule.FieldManualEntry;
import aiprof.validators.rule.RuleExample;
import aiprof.validators.rule.RulePage;
import aiprof.validators.rules.RuleCatalog;
import aiprof.validators.rules.RuleTopic;
import java.io.PrintWriter;
import java.util.List;

/** Lays the rules' pages and the field reference out as plain text. */
record ExplainTextFormatter(PrintWriter out, AnsiColours paint) {
    private static final int MOST_VALUES = 40;

    void index() {
        for (RuleTopic topic : RuleTopic.values()) {
            out.println(paint.bold(topic.title()));
            rules(RuleCatalog.ids(topic).stream().map(RuleCatalog::page).toList());
            out.println();
        }
        paragraph(
                "'aiprof explain RULE' shows a rule's page, and 'aiprof explain FIELD' says what a field really does.",
                "");
    }

    void rule(RulePage page) {
        out.println(paint.bold(page.id()) + " (" + page.severityLabel() + ")");
        paragraph(page.summary(), "");
        for (String block : page.explanation().split("\n\n", -1)) {
            out.println();
            for (String item : block.split("\n(?=- )", -1)) {
                paragraph(item.replace("\n  ", " ").replace('\n', ' '), item.startsWith("- ") ? "  " : "");
            }
        }
        out.println();
        page.fields().forEach((kind, tails) -> fact("Watches", kind + " " + String.join(", ", tails)));
        fact("Evidence", page.evidence());
        page.bad().forEach(file -> example(paint.red("Bad"), file));
        page.good().forEach(file -> example(paint.green("Good"), file));
    }

    void builtIn(ScriptBuiltIn builtIn) {
        out.println(paint.bold(builtIn.name()) + (builtIn.isCallable() ? " (script command)" : " (script variable)"));
        paragraph(builtIn.signature(), "  ");
        out.println();
        builtIn.description().forEach(sentence -> paragraph(sentence, ""));
    }

    void field(FieldManualEntry entry) {
        Field field = entry.field();
        out.println(paint.bold(entry.name()) + " (" + entry.kind().noun() + ")");
        if (!field.meaning().isEmpty()) {
            paragraph(field.meaning(), "");
        }
        out.println();
        fact("Type", entry.type());
        fact("Unit", field.unit().description());
        List<List<String>> explained = entry.values().stream()
                .map(name -> List.of(name, field.vocabulary().meaningOf(name)))
                .filter(row -> !row.get(1).isEmpty())
                .toList();
        fact("Values", explained.isEmpty() ? EnglishWords.shortList(entry.values(), "or", MOST_VALUES) : "");
        fact("Refers to", field.refersTo());
        fact("Misspelt", String.join(", ", field.aliases()));
        if (!explained.isEmpty()) {
            heading("Values");
            TextTableFormatter.print(out, List.of(), explained, paint);
        }
        if (!entry.children().isEmpty()) {
            heading("Holds");
            TextTableFormatter.print(
                    out,
                    List.of(),
                    entry.children().stream()
                            .map(child ->
                                    List.of(child.field().tag(), child.field().meaning()))
                            .toList(),
                    paint);
        }
        List<RulePage> watchers = entry.watchers(RuleCatalog.pages());
        if (!watchers.isEmpty()) {
            heading("Rules that watch it");
            rules(watchers);
        }
    }

    private void rules(List<RulePage> pages) {
        TextTableFormatter.print(
                out,
                List.of(),
                pages.stream()
                        .map(page -> List.of(page.id(), page.severityLabel(), plain(page.summary())))
                        .toList(),
                paint);
    }

    private void example(String title, RuleExample file) {
        out.println();
        out.println(title + ": " + file.path());
        for (String line : file.text().split("\n", 0)) {
            out.println("  " + line);
        }
    }

    private void heading(String title) {
        out.println();
        out.println(paint.bold(title));
    }

    private void fact(String name, String value) {
        if (!value.isEmpty()) {
            String indent = " ".repeat("Refers to: ".length());
            paragraph(name + ":" + indent.substring(name.length() + 1) + value, indent);
        }
    }

    private void paragraph(String markdown, String indent) {
        out.println(String.join(
                System.lineSeparator() + indent, TerminalTextWrapper.wrap(plain(markdown), 0, indent.length())));
    }

    private static String plain(String markdown) {
        return markdown.replace("`", "");
    }
}
