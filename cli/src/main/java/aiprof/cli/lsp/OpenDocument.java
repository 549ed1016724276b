package aiprof.cli.lsp;

import aiprof.model.authoring.editor.CaretContext;
import aiprof.model.profile.ResourceInstance;
import aiprof.model.source.SourceFile;
import aiprof.model.workspace.ReferenceScope;
import aiprof.validators.finding.Finding;
import java.util.List;

/**
 * An open document, with the results of its last check.
 *
 * @param uri as the editor spells it
 * @param instances none where the text cannot be read at present
 */
record OpenDocument(
        String uri, SourceFile file, List<Finding> findings, List<ResourceInstance> instances, ReferenceScope scope) {
    CaretContext caret(org.eclipse.lsp4j.Position position) {
        return new CaretContext(
                file,
                LspPositions.offset(file, position),
                instances.stream().map(ResourceInstance::kind).findFirst());
    }
}
