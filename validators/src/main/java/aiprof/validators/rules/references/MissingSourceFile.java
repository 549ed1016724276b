package aiprof.validators.rules.references;

import aiprof.model.input.RelativePath;
import aiprof.model.profile.Kind;
import aiprof.model.resource.Instance;
import aiprof.model.source.Words;
import aiprof.model.tree.Element;
import aiprof.model.tree.Located;
import aiprof.model.tree.Node;
import aiprof.model.workspace.Entry;
import aiprof.model.workspace.Workspace;
import aiprof.validators.rule.Draft;
import aiprof.validators.rule.Reporter;
import aiprof.validators.rule.Rule;
import java.nio.file.Path;
import java.util.Optional;
import java.util.stream.Stream;

/** A link or an {@code <Import>} that names a file which is not there. */
public final class MissingSourceFile implements Rule {
    @Override
    public String id() {
        return "missing-source-file";
    }

    @Override
    public void check(Workspace workspace, Reporter reporter) {
        for (Entry entry : workspace.modEntries()) {
            Path location = entry.input().location();
            if (location == null
                    || entry.isPatched()
                    || !entry.resource().file().hasText()) {
                continue;
            }
            Mentions mentions = new Mentions(workspace, entry, location, reporter);
            for (Instance instance : entry.resource().instances()) {
                instance.linksToFiles()
                        .forEach(link ->
                                mentions.check(link, link.origin().text().strip()));
                if (instance.kind() == Kind.TRAM
                        && instance.node().child("Import").isPresent()) {
                    Node source = instance.node().child("Import");
                    importedPath(entry, source).ifPresent(path -> mentions.check(source, path));
                }
            }
        }
    }

    /** Reads the import's path from the raw XML, since the field tree does not keep it. */
    private static Optional<String> importedPath(Entry entry, Node source) {
        return entry.document().roots().stream()
                .flatMap(root -> root.children().stream())
                .flatMap(animation -> animation.children().stream())
                .filter(element ->
                        element.place().tag().start() == source.place().tag().start())
                .flatMap(element -> Stream.ofNullable(element.attribute("Path")))
                .map(Element.Attribute::value)
                .findFirst();
    }

    private record Mentions(Workspace workspace, Entry entry, Path location, Reporter reporter) {
        void check(Node node, String text) {
            Located at = () -> node;
            Optional<RelativePath> path = RelativePath.of(text);
            if (path.isEmpty()) {
                reporter.notChecked(at, "%s is not a relative path, so aiprof did not look for it.", Words.quote(text));
            } else if (!path.get().isFileBeside(location)) {
                String message = "%s names the file %s, which is not there. OniSplit rejects the XML file.";
                String tag = node.field().tag();
                Draft draft = canBePackedAnyway()
                        ? reporter.warning(at, message, tag, Words.quote(text))
                        : reporter.error(at, message, tag, Words.quote(text));
                draft.help("Put the file there, or correct the path. It starts from the XML file's folder.");
            }
        }

        /** A patch over the game's copy needs no sources, and nor does an {@code .oni} that was compiled elsewhere. */
        private boolean canBePackedAnyway() {
            return workspace.compiled().containsKey(entry)
                    || workspace.baseCopyOf(entry).isPresent();
        }
    }
}
