package aiprof.cli.lsp;

import aiprof.validators.finding.Finding;
import aiprof.validators.finding.Severity;
import org.eclipse.lsp4j.Diagnostic;
import org.eclipse.lsp4j.DiagnosticRelatedInformation;
import org.eclipse.lsp4j.DiagnosticSeverity;

/** Converts findings to LSP diagnostics. */
final class LspDiagnosticConverter {
    private LspDiagnosticConverter() {}

    static Diagnostic of(Finding finding) {
        String message = finding.help().isEmpty() ? finding.message() : finding.message() + "\n" + finding.help();
        Diagnostic diagnostic = new Diagnostic(
                LspPositionConverter.range(finding.origin()),
                message,
                severity(finding.severity()),
                "aiprof",
                finding.rule());
        diagnostic.setRelatedInformation(finding.related().stream()
                .flatMap(location -> LspPositionConverter.location(location.origin())
                        .map(place -> new DiagnosticRelatedInformation(place, location.text()))
                        .stream())
                .toList());
        return diagnostic;
    }

    private static DiagnosticSeverity severity(Severity severity) {
        return switch (severity) {
            case ERROR -> DiagnosticSeverity.Error;
            case WARNING -> DiagnosticSeverity.Warning;
            case NOTE -> DiagnosticSeverity.Information;
        };
    }
}
