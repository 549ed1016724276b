package aiprof.model.workspace.input;

import aiprof.model.profile.Resource;
import aiprof.model.source.EnglishWords;
import aiprof.model.source.UsageException;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.file.FileSystemLoopException;
import java.nio.file.FileVisitOption;
import java.nio.file.FileVisitResult;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.SimpleFileVisitor;
import java.nio.file.attribute.BasicFileAttributes;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Objects;
import java.util.Set;
import java.util.function.Predicate;
import java.util.regex.Pattern;
import java.util.stream.Stream;

/** Lists the files under the user's paths, in an order that does not depend on the file system. */
public final class InputFileFinder {

    private static final int MOST_REVISITS = 1000;

    /** The folders that hold a mod's files, and its settings. A link of such a name that leads nowhere is reported. */
    private static final Pattern NEEDED_LINK =
            Pattern.compile("(?i)level\\d+_final|aiprof\\.toml|patches|bsl|common|(win|mac)_only|\\d{5}\\w+");

    private final Predicate<Path> excluded;
    private final Map<Path, InputFile> files = new LinkedHashMap<>();

    private final Set<Object> visited = new HashSet<>();
    private int revisits;

    private InputFileFinder(Predicate<Path> excluded) {
        this.excluded = excluded;
    }

    public static List<InputFile> under(List<Path> paths) {
        return under(paths, path -> false);
    }

    /**
     * The files under some paths, and those inside each zip among them.
     *
     * @param excluded is asked about the absolute, normalized path of each file and folder below the given ones
     */
    public static List<InputFile> under(List<Path> paths, Predicate<Path> excluded) {
        InputFileFinder finder = new InputFileFinder(excluded);
        paths.forEach(finder::add);
        return finder.files.values().stream()
                .flatMap(file -> file.type() == FileType.ZIP ? inArchive(file) : Stream.of(file))
                .toList();
    }

    /** Lists the base game's files. For an install folder, these are the unmodded levels. */
    public static List<InputFile> ofGame(List<Path> paths) {
        return under(
                paths.stream().flatMap(GameDataFolderFinder::dataAndScripts).toList());
    }

    /** The scripts directly in a folder; none if it cannot be listed. */
    public static List<InputFile> scriptsIn(Path folder) {
        try (Stream<Path> children = Files.list(folder)) {
            return children.filter(child -> FileType.of(name(child)) == FileType.SCRIPT && !isLitter(name(child)))
                    .sorted()
                    .map(child -> file(child.normalize(), false))
                    .toList();
        } catch (IOException | UncheckedIOException e) {
            return List.of();
        }
    }

    /** Whether a file or folder is an operating system's or a tool's, and no part of a mod. */
    public static boolean isLitter(String name) {
        return name.startsWith(".") || name.equalsIgnoreCase("__MACOSX");
    }

    /** Whether a file of a type is empty, as is the one that the shell has just made for aiprof's own output. */
    public static boolean isEmpty(Path path, FileType type) {
        return FileType.of(name(path)) == type
                && Files.isRegularFile(path)
                && path.toFile().length() == 0;
    }

    /** Whether to read a file not named explicitly. Version control patches share an extension with Oni's. */
    static boolean isWanted(String name) {
        FileType type = FileType.of(name);
        return type == FileType.OTHER
                ? MisnamedFileDetector.meantName(name).isPresent()
                : (type != FileType.PATCH
                        || Resource.hasTag(name)
                        || name.toLowerCase(Locale.ROOT).endsWith(".oni-patch"));
    }

    /** A package's {@code plain} folder holds tools and other files that never become the game's resources. */
    static boolean isPlainFolder(String parent, String name) {
        return name.equalsIgnoreCase("plain") && ModPackage.named(parent).isPresent();
    }

    private static Stream<InputFile> inArchive(InputFile zip) {
        Path root = zip.named() ? absolute(Objects.requireNonNull(zip.location())) : zip.root();
        return ZipArchive.list(zip).stream().map(file -> file.foundIn(root));
    }

    private void add(Path path) {
        if (!Files.exists(path)) {
            throw new UsageException(EnglishWords.quote(path.toString()) + " does not exist.");
        }
        Path root = absolute(path);
        for (InputFile file : Files.isDirectory(path) ? inFolder(path) : List.of(file(path, true))) {
            files.merge(
                    absolute(Objects.requireNonNull(file.location())),
                    file.named() ? file : file.foundIn(root),
                    (first, again) -> again.named() && !first.named() ? again : first);
        }
    }

    private List<InputFile> inFolder(Path folder) {
        List<InputFile> found = new ArrayList<>();
        visited.clear();
        revisits = 0;
        try {
            Files.walkFileTree(
                    folder, Set.of(FileVisitOption.FOLLOW_LINKS), Integer.MAX_VALUE, new SimpleFileVisitor<>() {
                        @Override
                        public FileVisitResult preVisitDirectory(Path directory, BasicFileAttributes attributes) {
                            boolean enter = directory.equals(folder)
                                    || (isListed(directory)
                                            && !isPlainFolder(
                                                    name(absolute(directory.resolve(".."))), name(directory)));
                            if (enter) {
                                countVisit(attributes, folder);
                            }
                            return enter ? FileVisitResult.CONTINUE : FileVisitResult.SKIP_SUBTREE;
                        }

                        @Override
                        public FileVisitResult visitFile(Path path, BasicFileAttributes attributes) {
                            boolean lostLink = attributes.isSymbolicLink()
                                    && NEEDED_LINK.matcher(name(path)).matches();
                            if ((lostLink || isWanted(name(path))) && isListed(path)) {
                                found.add(file(path, false));
                            }
                            return FileVisitResult.CONTINUE;
                        }

                        @Override
                        public FileVisitResult visitFileFailed(Path path, IOException failure) {
                            if (!(failure instanceof FileSystemLoopException)
                                    && (path.equals(folder) || isListed(path))) {
                                found.add(new InputFile(display(path), path, false, () -> {
                                    throw failure;
                                }));
                            }
                            return FileVisitResult.CONTINUE;
                        }
                    });
        } catch (IOException e) {
            throw new UsageException("Cannot list " + EnglishWords.quote(folder.toString()) + ": " + e.getMessage(), e);
        }
        found.sort(Comparator.comparing(InputFile::path));
        return found;
    }

    /** Limits visits: two links at each of thirty levels make a billion paths without any loop. */
    private void countVisit(BasicFileAttributes directory, Path top) {
        if (directory.fileKey() != null && !visited.add(directory.fileKey()) && ++revisits > MOST_REVISITS) {
            throw new UsageException("Cannot list " + EnglishWords.quote(top.toString())
                    + ": symbolic links in it lead to the same folders more than " + MOST_REVISITS + " times.");
        }
    }

    private boolean isListed(Path path) {
        return (!isLitter(name(path)) || name(path).equals(MisnamedFileDetector.HIDDEN_SETTINGS))
                && !excluded.test(absolute(path));
    }

    private static InputFile file(Path path, boolean named) {
        return InputFile.onDisk(display(path), path, named);
    }

    /** A path as reports show it. */
    public static String display(Path path) {
        String text = path.toString().replace(path.getFileSystem().getSeparator(), "/");
        return text.startsWith("./") ? text.substring(2) : text;
    }

    private static Path absolute(Path path) {
        return path.toAbsolutePath().normalize();
    }

    private static String name(Path path) {
        return String.valueOf(path.getFileName());
    }
}
