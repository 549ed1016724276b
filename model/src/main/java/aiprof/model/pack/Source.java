package aiprof.model.pack;

import aiprof.model.binary.OniFile;
import aiprof.model.binary.OniWriter;
import aiprof.model.diff.Unmodelled;
import aiprof.model.profile.Kind;
import aiprof.model.resource.Instance;
import aiprof.model.resource.Resource;
import aiprof.model.source.Words;
import aiprof.model.tree.Element;
import aiprof.model.tree.Node;
import aiprof.model.tree.Place;
import aiprof.model.workspace.Entry;
import aiprof.model.workspace.Scope;
import aiprof.model.xml.XmlDocument;
import java.util.Optional;
import java.util.Set;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/**
 * One of the mod's XML files.
 *
 * @param twin the {@code .oni} of the same name beside it
 */
record Source(Entry xml, Optional<Entry> twin, boolean twinIsStale, XmlDocument document) {

    static Source of(Entry xml, Optional<Entry> twin, boolean twinIsStale) {
        return new Source(xml, twin, twinIsStale, xml.document());
    }

    /** The link to a model that OniSplit would embed. Every exported weapon has one. */
    static Optional<Node> meshFileOf(Instance instance) {
        return instance.linksToFiles().stream().filter(Source::isMesh).findFirst();
    }

    Optional<Entry> freshTwin() {
        return twin.filter(oni -> !twinIsStale
                && partlyModelledKind()
                        .filter(kind -> !Unmodelled.differences(kind, oni.document(), document)
                                .isEmpty())
                        .isEmpty());
    }

    /** Whether the content that its checked tree omits is known to equal another copy's. */
    boolean sharesUnmodelledWith(Entry other) {
        return otherKind().isEmpty()
                && partlyModelledKind()
                        .map(kind -> Unmodelled.areSame(kind, other.document(), document))
                        .orElse(true);
    }

    Resource resource() {
        return xml.resource();
    }

    /** Why aiprof cannot compile it; empty where it can. */
    Optional<String> obstacle(Scope scope) {
        return OniWriter.obstacle(resource())
                .or(() -> otherKind().map(tag -> "it holds a " + tag + ", which aiprof does not model"))
                .or(() -> meshFile()
                        .map(link -> "its mesh is in "
                                + Words.quote(link.origin().text().strip())))
                .or(() -> missingFile(scope));
    }

    Optional<Node> meshFile() {
        return resource().instances().stream()
                .flatMap(instance -> meshFileOf(instance).stream())
                .findFirst();
    }

    /** A texture or the like that OniSplit would compile along with it, and that neither the mod nor the game has. */
    Optional<String> missingFile(Scope scope) {
        return resource().instances().stream()
                .flatMap(instance -> instance.linksToFiles().stream())
                .filter(link -> !isMesh(link) && scope.entry(link.text()).isEmpty())
                .findFirst()
                .map(link -> "it links to " + Words.quote(link.origin().text().strip()) + ", and there is no "
                        + link.text() + OniFile.EXTENSION);
    }

    /** The OniSplit command that compiles it and puts the result where the next run finds it. */
    String oniSplitCommand() {
        String folder = xml.input().folder();
        return "OniSplit -create "
                + quoted(folder.length() > 1 ? folder.substring(0, folder.length() - 1) : folder + ".") + " "
                + quoted(xml.input().path());
    }

    private Optional<Kind> partlyModelledKind() {
        return resource().instances().stream()
                .map(Instance::kind)
                .filter(kind -> kind == Kind.TRAM || kind == Kind.PAR3)
                .findFirst();
    }

    /** The tag of an instance or an object that has no field table. */
    private Optional<String> otherKind() {
        Set<Place> modelled = resource().instances().stream()
                .map(instance -> instance.node().place())
                .collect(Collectors.toSet());
        return document.roots().stream()
                .flatMap(root -> root.children().stream())
                .flatMap(element -> element.name().equals("Objects") ? element.children().stream() : Stream.of(element))
                .filter(element -> !modelled.contains(element.place()))
                .map(Element::name)
                .findFirst();
    }

    private static boolean isMesh(Node link) {
        return link.field().refersTo().equals(Kind.M3GM.name());
    }

    private static String quoted(String path) {
        if (path.matches("[\\w./:-]+")) {
            return path;
        }
        return path.matches("[^\"$`\\\\!]*") ? '"' + path + '"' : "'" + path.replace("'", "'\\''") + "'";
    }
}
