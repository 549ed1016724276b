package aiprof.model.format.binary;

import aiprof.model.field.FieldNode;
import aiprof.model.field.ScalarType;
import aiprof.model.format.shape.ProfileExtractor;
import aiprof.model.format.xml.XmlReader;
import aiprof.model.profile.Resource;
import aiprof.model.testing.TestData;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.stream.Stream;

/** The sample game in its binary forms, and what tests compare between them. */
final class Samples {
    static final Path ONI = TestData.GAME.resolve("oni");

    private Samples() {}

    static List<Path> oniFiles() {
        return TestData.filesUnder(ONI);
    }

    static String nameOf(Path file) {
        return file.getFileName().toString().replaceFirst("\\.\\w+$", "");
    }

    static byte[] bytes(Path file) {
        try {
            return Files.readAllBytes(file);
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
    }

    static byte[] level0(String name) {
        return bytes(ONI.resolve("level0_Final").resolve(name + OniFile.EXTENSION));
    }

    static Resource read(Path oni) {
        return OniFile.read(oni.toString(), nameOf(oni), bytes(oni));
    }

    static Path xmlOf(Path oni) {
        Path forms = oni.startsWith(ONI) ? TestData.GAME : oni.getParent().getParent();
        return forms.resolve("xml")
                .resolve(forms.resolve("oni").relativize(oni))
                .resolveSibling(nameOf(oni) + ".xml");
    }

    static Resource readXml(String name, byte[] bytes) {
        return ProfileExtractor.read(name, XmlReader.read(name + ".xml", bytes, ProfileExtractor::isOniTag));
    }

    static LevelDatFile level(Path folder, String name) {
        return LevelDatFile.open(
                name + ".dat",
                RandomAccessBytes.of(folder.resolve(name + ".dat")),
                RandomAccessBytes.of(folder.resolve(name + ".raw")),
                RandomAccessBytes.of(folder.resolve(name + ".sep")));
    }

    /** A line for each field. A part's id changes when a file is packed, so links to parts give the part's position. */
    static List<String> values(Resource resource) {
        return resource.instances().stream()
                .flatMap(instance -> Stream.concat(
                        Stream.of(instance.kind() + " " + (instance.kind().isObject() ? instance.id() : "")),
                        instance.node()
                                .walk()
                                .map(node ->
                                        node.path() + (node.isPresent() ? "=" : " absent") + text(node, resource))))
                .toList();
    }

    private static String text(FieldNode node, Resource resource) {
        boolean toPart = node.field().type() == ScalarType.LINK && node.text().startsWith("#");
        return toPart
                ? "part "
                        + resource.instances()
                                .indexOf(resource.part(node.text().substring(1)).orElseThrow())
                : node.text();
    }
}
