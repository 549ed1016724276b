package aiprof.model.testing;

import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.stream.Stream;

/** The repository's sample files. */
public final class TestData {
    public static final Path REPOSITORY = Path.of(System.getProperty("repository.root", ".."))
            .toAbsolutePath()
            .normalize();
    public static final Path ROOT = REPOSITORY.resolve("testdata");
    public static final Path GAME = ROOT.resolve("dock-game");
    public static final Path GAME_XML = GAME.resolve("xml");
    public static final Path LEVEL = ROOT.resolve("dock-level");
    public static final Path MODS = ROOT.resolve("dock-mods");
    public static final Path ARMOURY = ROOT.resolve("armoury");
    public static final Path VERDICTS = ROOT.resolve("import-verdicts");
    public static final Path FIRST_RELEASE = ROOT.resolve("release-0.1.0");

    private TestData() {}

    /** A file of the sample game's level 0, as XML. */
    public static Path level0(String fileName) {
        return GAME_XML.resolve("level0_Final").resolve(fileName);
    }

    public static String read(Path file) {
        try {
            return Files.readString(file);
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
    }

    /** Sets the first of each tag, as in {@code Health=5 Flags=Boss+Unkillable}. */
    public static String withValues(String text, String values) {
        String edited = text;
        for (String value : values.split(" ", -1)) {
            String[] tagAndText = value.split("=", -1);
            edited = edited.replaceFirst(
                    "<" + tagAndText[0] + ">[^<]*", "<" + tagAndText[0] + ">" + tagAndText[1].replace('+', ' '));
        }
        return edited;
    }

    /** Sets values as {@link #withValues} does, in one character of a list. */
    public static String withCharacterValues(String list, String name, String values) {
        int start = list.lastIndexOf("<OSD>", list.indexOf("<Name>" + name + "<"));
        return list.substring(0, start) + withValues(list.substring(start), values);
    }

    /** The rows of a tab-separated file, without its header. */
    public static List<String[]> rows(Path file) {
        return read(file).lines().skip(1).map(line -> line.split("\t", -1)).toList();
    }

    public static List<Path> filesUnder(Path folder) {
        try (Stream<Path> files = Files.walk(folder)) {
            return files.filter(Files::isRegularFile).sorted().toList();
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
    }

    /** Copies a folder's files into another, and returns that one. */
    public static Path copy(Path from, Path to) {
        try {
            for (Path file : filesUnder(from)) {
                Path copy = to.resolve(from.relativize(file));
                Files.createDirectories(copy.getParent());
                Files.copy(file, copy);
            }
            return to;
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
    }
}
