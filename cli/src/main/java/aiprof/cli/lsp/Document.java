package aiprof.cli.lsp;

import aiprof.model.assist.Caret;
import aiprof.model.resource.Instance;
import aiprof.model.source.SourceFile;
import aiprof.model.workspace.Scope;
import aiprof.validators.finding.Finding;
import java.util.List;

/**
 * An open document, with the results of its last check.
 *
 * @param uri as the editor spells it
 * @param instances none where the text cannot be read at present
 */
record Document(String uri, SourceFile file, List<Finding> findings, List<Instance> instances, Scope scope) {
    Caret caret(org.eclipse.lsp4j.Position position) {
        return new Caret(
                file,
                Positions.offset(file, position),
                instances.stream().map(Instance::kind).findFirst());
    }
}
