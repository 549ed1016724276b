package aiprof.cli.lsp;

import aiprof.model.authoring.editor.CaretContext;
import aiprof.model.authoring.editor.ScriptCaret;
import aiprof.model.profile.Reference;
import aiprof.model.profile.ResourceInstance;
import aiprof.model.source.SourceFile;
import aiprof.model.source.SourceRange;
import aiprof.model.workspace.ReferenceScope;
import aiprof.model.workspace.ScriptFolder;
import aiprof.model.workspace.Workspace;
import aiprof.model.workspace.WorkspaceEntry;
import aiprof.validators.finding.Finding;
import java.util.List;
import java.util.Optional;
import java.util.stream.Stream;

/**
 * An open document, with the results of its last check.
 *
 * @param uri as the editor spells it
 * @param instances none where the text cannot be read at present
 * @param entry empty for a file that is no part of the mod
 */
record OpenDocument(
        String uri,
        SourceFile file,
        List<Finding> findings,
        List<ResourceInstance> instances,
        Workspace workspace,
        ReferenceScope scope,
        Optional<WorkspaceEntry> entry) {
    /** Empty unless the document is a script. */
    Optional<ScriptCaret> scriptCaret(org.eclipse.lsp4j.Position position) {
        return entry.filter(WorkspaceEntry::isScript)
                .flatMap(script -> folders().findFirst().map(folder -> {
                    int byteOrderMark = script.script().file().text().startsWith("\uFEFF") ? 1 : 0;
                    return new ScriptCaret(
                            folder, script.script(), LspPositionConverter.offset(file, position) + byteOrderMark);
                }));
    }

    /** The script function that an object's field names. */
    Optional<SourceRange> functionNamedAt(org.eclipse.lsp4j.Position position) {
        int offset = LspPositionConverter.offset(file, position);
        return instances.stream()
                .flatMap(instance -> instance.references().stream())
                .filter(reference -> reference.target().tag().equals(Reference.Target.FUNCTION)
                        && reference.at().sourceRange().start() <= offset
                        && offset <= reference.at().sourceRange().end())
                .flatMap(reference -> folders()
                        .flatMap(folder ->
                                folder.program().function(reference.target().key()).stream()))
                .map(function -> function.function().nameRange())
                .findFirst();
    }

    private Stream<ScriptFolder> folders() {
        return entry.stream().flatMap(own -> workspace.scripts().of(own).stream());
    }

    CaretContext caret(org.eclipse.lsp4j.Position position) {
        return new CaretContext(
                file,
                LspPositionConverter.offset(file, position),
                instances.stream().map(ResourceInstance::kind).findFirst());
    }
}
