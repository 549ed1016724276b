package aiprof.model.authoring.pack;

import aiprof.model.source.EnglishWords;
import aiprof.model.source.UsageException;
import aiprof.model.workspace.input.FileType;
import aiprof.model.workspace.input.InputFile;
import aiprof.model.workspace.input.InputFileFinder;
import aiprof.model.workspace.input.MisnamedFileDetector;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.LinkOption;
import java.nio.file.Path;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Deque;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Set;
import java.util.function.Predicate;
import java.util.stream.Stream;

/** The non-resource files of a package: {@code Mod_Info.cfg}, scripts and plain files. */
public final class NonResourceFilePacker {
    static final String MOD_INFO = "Mod_Info.cfg";

    private static final List<String> FOLDERS = List.of("bsl", "plain");

    private NonResourceFilePacker() {}

    /** Whether a path is copied without being checked: the plain folder, and whatever in the script folder is no script. */
    public static boolean isCopiedUnread(Path path, Path mod) {
        return isInScriptFolder(path, mod)
                ? !Files.isDirectory(path)
                        && FileType.of(path.toString()) != FileType.SCRIPT
                        && MisnamedFileDetector.meantName(String.valueOf(path.getFileName()))
                                .isEmpty()
                : isCopiedWhole(path, mod);
    }

    /** Whether a path is, or is in, the {@code bsl} folder at the top of a mod. */
    private static boolean isInScriptFolder(Path path, Path mod) {
        Path inMod = mod.toAbsolutePath()
                .normalize()
                .relativize(path.toAbsolutePath().normalize());
        return inMod.getName(0).toString().equalsIgnoreCase("bsl");
    }

    /** Whether a path is one of the folders at the top of a mod that are copied as they are. */
    private static boolean isCopiedWhole(Path path, Path mod) {
        return mod.toAbsolutePath()
                        .normalize()
                        .equals(path.toAbsolutePath().normalize().getParent())
                && FOLDERS.contains(String.valueOf(path.getFileName()).toLowerCase(Locale.ROOT));
    }

    /** The title is the package's name without its number: {@code 23500TougherGuards} gives "Tougher Guards". */
    static PackedFile modInfo(String packageName) {
        String title = packageName
                .replaceFirst("^\\d{5}(?=.)", "")
                .replaceAll("(?<=\\p{Ll})(?=\\p{Lu})|[_\\s]+", " ")
                .strip();
        String text = "AEInstallVersion -> 2.0\nNameOfMod -> " + title + "\nModVersion -> 1.0\n";
        return new PackedFile(
                MOD_INFO,
                PackedFile.Making.WRITTEN,
                "",
                () -> text.getBytes(StandardCharsets.UTF_8),
                "To add a Creator or a Readme, copy it into the mod's folder and edit it there.");
    }

    /**
     * Lists the scripts and plain files, and names all else that was not read as a source.
     *
     * @param leftOut gains each such file with the reason; a folder stands for all in it
     */
    static List<PackedFile> under(
            Path mod, Predicate<Path> excluded, Set<String> sources, Map<String, String> leftOut) {
        List<PackedFile> files = new ArrayList<>();
        Deque<Path> pending = new ArrayDeque<>(Files.isDirectory(mod) ? childrenOf(mod) : List.of());
        while (!pending.isEmpty()) {
            Path path = pending.remove();
            String shown = InputFileFinder.display(path);
            Path top = mod.resolve(mod.relativize(path).getName(0));
            if (InputFileFinder.isLitter(String.valueOf(path.getFileName()))) {
                leftOut.put(shown, "hidden");
            } else if (PackageWriter.isPacked(path)) {
                leftOut.put(shown, "pack wrote it");
            } else if (excluded.test(path.toAbsolutePath().normalize())) {
                leftOut.put(shown, "excluded");
            } else if (Files.isDirectory(path, LinkOption.NOFOLLOW_LINKS)) {
                pending.addAll(childrenOf(path));
            } else if (isCopiedWhole(top, mod)) {
                files.add(copyOf(path, top));
            } else if (Files.isDirectory(path)) {
                leftOut.put(shown, "a link, of which only Oni's own files are packed");
            } else if (!sources.contains(shown)) {
                leftOut.put(shown, reasonFor(shown));
            }
        }
        return files;
    }

    /** Why a file that was not excluded is still no part of a package. */
    static String reasonFor(String path) {
        String lowerCase = path.toLowerCase(Locale.ROOT);
        if (lowerCase.endsWith(".bsl")) {
            return "the copy in bsl at the top of the mod is packed";
        }
        return lowerCase.endsWith(".zip") ? "a zip is no source" : "the game does not read it";
    }

    private static List<Path> childrenOf(Path folder) {
        try (Stream<Path> children = Files.list(folder)) {
            return children.sorted().toList();
        } catch (IOException | UncheckedIOException e) {
            throw new UsageException("Cannot list " + EnglishWords.quote(folder.toString()) + ": " + e.getMessage(), e);
        }
    }

    /** Refuses symbolic links, which could copy any of the user's files into a published package. */
    private static PackedFile copyOf(Path file, Path folder) {
        if (!Files.isRegularFile(file, LinkOption.NOFOLLOW_LINKS) || file.equals(folder)) {
            throw new UsageException(EnglishWords.quote(file.toString())
                    + " is a link, or not an ordinary file. Put the file itself there.");
        }
        String path = String.valueOf(folder.getFileName()).toLowerCase(Locale.ROOT) + "/"
                + folder.relativize(file).toString().replace('\\', '/');
        return PackedFile.copyOf(InputFile.onDisk(InputFileFinder.display(file), file, false), path, "");
    }
}
