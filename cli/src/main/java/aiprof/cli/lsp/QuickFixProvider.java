package aiprof.cli.lsp;

import aiprof.model.source.Fix;
import aiprof.model.source.SourceRange;
import aiprof.validators.finding.Finding;
import aiprof.validators.fix.FixSelector;
import aiprof.validators.policy.SuppressionComments;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import org.eclipse.lsp4j.CodeAction;
import org.eclipse.lsp4j.CodeActionKind;
import org.eclipse.lsp4j.CodeActionParams;
import org.eclipse.lsp4j.WorkspaceEdit;

/** The quick fixes for a range of a document. */
final class QuickFixProvider {
    static final String FIX_ALL = CodeActionKind.SourceFixAll + ".aiprof";

    private QuickFixProvider() {}

    static List<CodeAction> of(OpenDocument document, CodeActionParams request) {
        int start =
                LspPositionConverter.offset(document.file(), request.getRange().getStart());
        int end =
                LspPositionConverter.offset(document.file(), request.getRange().getEnd());
        List<Finding> here = document.findings().stream()
                .filter(finding -> finding.origin().start() <= end
                        && start <= finding.origin().end())
                .toList();
        List<CodeAction> actions = new ArrayList<>();
        here.forEach(finding -> fix(document, finding).ifPresent(actions::add));
        here.forEach(finding -> silence(document, finding).ifPresent(actions::add));
        fixAll(document).ifPresent(actions::add);
        List<String> only =
                request.getContext() == null ? null : request.getContext().getOnly();
        return actions.stream()
                .filter(action -> only == null || only.stream().anyMatch(action.getKind()::startsWith))
                .toList();
    }

    private static Optional<Fix> ownFix(Finding finding) {
        return Optional.ofNullable(finding.fix())
                .filter(fix -> fix.file().equals(finding.origin().file()));
    }

    private static Optional<CodeAction> fix(OpenDocument document, Finding finding) {
        return ownFix(finding).map(fix -> {
            CodeAction action = action(
                    document,
                    fix.title() + (fix.safe() ? "" : " (changes behaviour)"),
                    CodeActionKind.QuickFix,
                    List.of(fix));
            action.setDiagnostics(List.of(LspDiagnosticConverter.of(finding)));
            action.setIsPreferred(fix.safe());
            return action;
        });
    }

    private static Optional<CodeAction> silence(OpenDocument document, Finding finding) {
        return SuppressionComments.silencing(finding).map(fix -> {
            CodeAction action = action(document, fix.title(), CodeActionKind.QuickFix, List.of(fix));
            action.setDiagnostics(List.of(LspDiagnosticConverter.of(finding)));
            return action;
        });
    }

    private static Optional<CodeAction> fixAll(OpenDocument document) {
        List<Fix> safe = FixSelector.compatible(document.findings().stream()
                .flatMap(finding -> ownFix(finding).stream())
                .filter(Fix::safe)
                .toList());
        return safe.isEmpty() ? Optional.empty() : Optional.of(action(document, "Apply all safe fixes", FIX_ALL, safe));
    }

    private static CodeAction action(OpenDocument document, String title, String kind, List<Fix> fixes) {
        CodeAction action = new CodeAction(title);
        action.setKind(kind);
        action.setEdit(new WorkspaceEdit(Map.of(
                document.uri(),
                fixes.stream()
                        .flatMap(fix -> fix.edits().stream()
                                .map(edit -> new org.eclipse.lsp4j.TextEdit(
                                        LspPositionConverter.range(
                                                new SourceRange(fix.file(), edit.start(), edit.end())),
                                        edit.replacement())))
                        .toList())));
        return action;
    }
}
