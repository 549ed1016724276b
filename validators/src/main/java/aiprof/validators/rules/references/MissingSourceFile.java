package aiprof.validators.rules.references;

import aiprof.model.field.FieldNode;
import aiprof.model.field.Located;
import aiprof.model.field.SourceElement;
import aiprof.model.profile.ProfileKind;
import aiprof.model.profile.ResourceInstance;
import aiprof.model.source.EnglishWords;
import aiprof.model.workspace.Workspace;
import aiprof.model.workspace.WorkspaceEntry;
import aiprof.model.workspace.input.RelativePath;
import aiprof.validators.rule.FindingBuilder;
import aiprof.validators.rule.FindingCollector;
import aiprof.validators.rule.Rule;
import java.nio.file.Path;
import java.util.Optional;
import java.util.stream.Stream;

/** A link or an {@code <Import>} that names a file which is not there. */
public final class MissingSourceFile implements Rule {
    @Override
    public void check(Workspace workspace, FindingCollector collector) {
        for (WorkspaceEntry entry : workspace.modEntries()) {
            Path location = entry.input().location();
            if (location == null
                    || entry.isPatched()
                    || !entry.resource().file().hasText()) {
                continue;
            }
            Mentions mentions = new Mentions(workspace, entry, location, collector);
            for (ResourceInstance instance : entry.resource().instances()) {
                instance.linksToFiles()
                        .forEach(link ->
                                mentions.check(link, link.sourceRange().text().strip()));
                if (instance.kind() == ProfileKind.TRAM
                        && instance.node().child("Import").isPresent()) {
                    FieldNode source = instance.node().child("Import");
                    importedPath(entry, source).ifPresent(path -> mentions.check(source, path));
                }
            }
        }
    }

    /** Reads the import's path from the raw XML, since the field tree does not keep it. */
    private static Optional<String> importedPath(WorkspaceEntry entry, FieldNode source) {
        return entry.document().roots().stream()
                .flatMap(root -> root.children().stream())
                .flatMap(animation -> animation.children().stream())
                .filter(element -> element.elementPosition().tag().start()
                        == source.elementPosition().tag().start())
                .flatMap(element -> Stream.concat(
                        Stream.ofNullable(element.attribute("Path")).map(SourceElement.Attribute::value),
                        element.children().stream()
                                .filter(child -> child.name().equals("Path"))
                                .map(SourceElement::text)))
                .findFirst();
    }

    private record Mentions(Workspace workspace, WorkspaceEntry entry, Path location, FindingCollector reporter) {
        void check(FieldNode node, String text) {
            Located at = () -> node;
            Optional<RelativePath> path = RelativePath.of(text);
            if (path.isEmpty()) {
                reporter.notChecked(
                        at, "%s is not a relative path, so aiprof did not look for it.", EnglishWords.quote(text));
            } else if (!path.get().isFileBeside(location)) {
                String message = "%s names the file %s, which is not there. OniSplit rejects the XML file.";
                String tag = node.field().tag();
                FindingBuilder builder = canBePackedAnyway()
                        ? reporter.warning(at, message, tag, EnglishWords.quote(text))
                        : reporter.error(at, message, tag, EnglishWords.quote(text));
                builder.help("Put the file there, or correct the path. It starts from the XML file's folder.");
            }
        }

        /** A patch over the game's copy needs no sources, and nor does an {@code .oni} that was compiled elsewhere. */
        private boolean canBePackedAnyway() {
            return workspace.compiled().containsKey(entry)
                    || workspace.baseCopyOf(entry).isPresent();
        }
    }
}
