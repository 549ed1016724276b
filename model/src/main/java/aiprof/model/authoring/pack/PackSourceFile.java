package aiprof.model.authoring.pack;

import aiprof.model.authoring.diff.RotationKeyComparer;
import aiprof.model.authoring.diff.UnparsedFileComparer;
import aiprof.model.field.ElementPosition;
import aiprof.model.field.FieldNode;
import aiprof.model.field.SourceElement;
import aiprof.model.format.binary.OniFile;
import aiprof.model.format.binary.OniWriter;
import aiprof.model.profile.ProfileKind;
import aiprof.model.profile.Resource;
import aiprof.model.profile.ResourceInstance;
import aiprof.model.source.EnglishWords;
import aiprof.model.workspace.ReferenceScope;
import aiprof.model.workspace.WorkspaceEntry;
import java.io.File;
import java.nio.file.Path;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/**
 * One of the mod's XML files.
 *
 * @param twin the {@code .oni} of the same name beside it
 * @param otherKind the tag of an instance or an object that has no field table
 */
record PackSourceFile(
        WorkspaceEntry xml, Optional<WorkspaceEntry> twin, boolean twinIsStale, Optional<String> otherKind) {
    /** Files that are copied or checked out together get their times in any order, within this span. */
    private static final long CHECKOUT_MILLIS = 60_000;

    static PackSourceFile of(WorkspaceEntry xml, Optional<WorkspaceEntry> twin, boolean twinIsStale) {
        return new PackSourceFile(xml, twin, twinIsStale, otherKindIn(xml));
    }

    /** The link to a model that OniSplit would embed. Every exported weapon has one. */
    static Optional<FieldNode> meshFileOf(ResourceInstance instance) {
        return instance.linksToFiles().stream().filter(PackSourceFile::isMesh).findFirst();
    }

    Optional<WorkspaceEntry> freshTwin() {
        return twin.filter(oni -> !twinIsStale
                && !isOlderThanItsSources(oni)
                && !(isAnimation() && RotationKeyComparer.differ(oni.document(), xml.document())));
    }

    /** What the user must be told when the twin is packed; empty if all of it was compared with its sources. */
    String twinRemark() {
        List<String> sources =
                uncomparedSources().map(File::getName).map(EnglishWords::quote).toList();
        return sources.isEmpty()
                ? ""
                : "It was not compared with " + String.join(" or ", sources) + ". After a change there, run: "
                        + oniSplitCommand();
    }

    private boolean isOlderThanItsSources(WorkspaceEntry oni) {
        Path compiled = oni.input().location();
        return compiled != null
                && uncomparedSources()
                        .anyMatch(source ->
                                source.lastModified() - compiled.toFile().lastModified() > CHECKOUT_MILLIS);
    }

    /** The files that the twin was compiled from, and whose content aiprof does not read. */
    private Stream<File> uncomparedSources() {
        Path location = xml.input().location();
        if (location == null) {
            return Stream.empty();
        }
        File own = location.toAbsolutePath().toFile();
        boolean unmodelled =
                resource().status() == Resource.Status.OTHER_KIND || otherKind().isPresent();
        return Stream.concat(
                unmodelled ? Stream.of(own) : Stream.empty(),
                UnparsedFileComparer.importsOf(resource().file())
                        .distinct()
                        .map(path -> new File(own.getParentFile(), path.replace('\\', '/'))));
    }

    /** Whether the content that its checked tree omits is known to equal another copy's. */
    boolean sharesUnmodelledWith(WorkspaceEntry other) {
        return otherKind().isEmpty()
                && !other.resource().lacksSettings()
                && (!isAnimation() || RotationKeyComparer.areSame(other.document(), xml.document()));
    }

    Resource resource() {
        return xml.resource();
    }

    /** Why aiprof cannot compile it; empty where it can. */
    Optional<String> obstacle(ReferenceScope scope) {
        return OniWriter.obstacle(resource())
                .or(() -> otherKind().map(tag -> "it holds a " + tag + ", which aiprof does not model"))
                .or(() -> meshFile()
                        .map(link -> "its mesh is in "
                                + EnglishWords.quote(link.sourceRange().text().strip())))
                .or(() -> missingFile(scope));
    }

    Optional<FieldNode> meshFile() {
        return resource().instances().stream()
                .flatMap(instance -> meshFileOf(instance).stream())
                .findFirst();
    }

    /** A texture or the like that OniSplit would compile along with it, and that neither the mod nor the game has. */
    Optional<String> missingFile(ReferenceScope scope) {
        return resource().instances().stream()
                .flatMap(instance -> instance.linksToFiles().stream())
                .filter(link -> !isMesh(link) && scope.entry(link.text()).isEmpty())
                .findFirst()
                .map(link -> "it links to "
                        + EnglishWords.quote(link.sourceRange().text().strip()) + ", and there is no " + link.text()
                        + OniFile.EXTENSION);
    }

    /** The OniSplit command that compiles it and puts the result where the next run finds it. */
    String oniSplitCommand() {
        String folder = xml.input().folder();
        return "OniSplit -create "
                + quoted(folder.length() > 1 ? folder.substring(0, folder.length() - 1) : folder + ".") + " "
                + quoted(xml.input().path());
    }

    private boolean isAnimation() {
        return resource().first(ProfileKind.TRAM).isPresent();
    }

    private static Optional<String> otherKindIn(WorkspaceEntry xml) {
        Set<ElementPosition> modelled = xml.resource().instances().stream()
                .map(instance -> instance.node().elementPosition())
                .collect(Collectors.toSet());
        return xml.document().roots().stream()
                .flatMap(root -> root.children().stream())
                .flatMap(element -> element.name().equals("Objects") ? element.children().stream() : Stream.of(element))
                .filter(element -> !modelled.contains(element.elementPosition()))
                .map(SourceElement::name)
                .findFirst();
    }

    private static boolean isMesh(FieldNode link) {
        return link.field().refersTo().equals(ProfileKind.M3GM.name());
    }

    private static String quoted(String path) {
        if (path.matches("[\\w./:-]+")) {
            return path;
        }
        return path.matches("[^\"$`\\\\!]*") ? '"' + path + '"' : "'" + path.replace("'", "'\\''") + "'";
    }
}
