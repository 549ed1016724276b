package aiprof.validators.fix;

import aiprof.model.authoring.NewFilePlan;
import aiprof.model.format.xml.XmlExporter;
import aiprof.model.source.EnglishWords;
import aiprof.model.source.TextEdit;
import aiprof.model.workspace.Workspace;
import aiprof.model.workspace.names.CatalogEntry;
import aiprof.model.workspace.names.ProfileCatalog;
import aiprof.validators.finding.Finding;
import aiprof.validators.finding.Severity;
import aiprof.validators.policy.SuppressionComments;
import aiprof.validators.runner.Validator;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.stream.Collectors;

/** Silences, in a new copy of one of the game's profiles, the warnings that the game's own has. */
public final class CopiedWarningSuppressor {
    private CopiedWarningSuppressor() {}

    /** {@code findings} are those that the plan's file brings into the mod. */
    public static NewFilePlan silenced(
            NewFilePlan plan, List<Finding> findings, CatalogEntry source, Workspace workspace) {
        Workspace game = workspace.game();
        Set<List<String>> games = ProfileCatalog.of(game, List.of(source.kind())).matching(source.name()).stream()
                .flatMap(original ->
                        Validator.checkProfiles(Map.of(original.instance().profile(), game.scopeOf(original.entry())))
                                .stream())
                .map(CopiedWarningSuppressor::trait)
                .collect(Collectors.toSet());
        int mark = plan.text().startsWith(XmlExporter.BYTE_ORDER_MARK) ? 1 : 0;
        String text = plan.text().substring(mark);
        List<Finding> copied = findings.stream()
                .filter(finding -> finding.severity() == Severity.WARNING
                        && games.contains(trait(finding))
                        && finding.origin().file().text().equals(text))
                .toList();
        List<TextEdit> comments = copied.stream()
                .flatMap(finding -> SuppressionComments.silencing(finding).stream())
                .flatMap(fix -> fix.edits().stream())
                .distinct()
                .toList();
        if (comments.isEmpty()) {
            return plan;
        }
        return plan.withText(plan.text().substring(0, mark) + TextEdit.apply(text, comments))
                .withNotes(List.of("Comments in it silence the warnings that the game's own profile has: "
                        + EnglishWords.list(
                                copied.stream().map(Finding::rule).distinct().toList(), "and") + "."));
    }

    private static List<String> trait(Finding finding) {
        return List.of(finding.rule(), finding.field(), finding.value());
    }
}
