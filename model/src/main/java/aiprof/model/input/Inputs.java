package aiprof.model.input;

import aiprof.model.source.UsageException;
import aiprof.model.source.Words;
import java.io.IOException;
import java.nio.file.FileSystemLoopException;
import java.nio.file.FileVisitOption;
import java.nio.file.FileVisitResult;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.SimpleFileVisitor;
import java.nio.file.attribute.BasicFileAttributes;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Objects;
import java.util.Set;

/** Lists the files under the user's paths, in an order that does not depend on the file system. */
public final class Inputs {
    private Inputs() {}

    public static List<InputFile> under(List<Path> paths) {
        Map<Path, InputFile> files = new LinkedHashMap<>();
        for (Path path : paths) {
            if (!Files.exists(path)) {
                throw new UsageException(Words.quote(path.toString()) + " does not exist.");
            }
            for (InputFile file : Files.isDirectory(path) ? inFolder(path) : List.of(file(path, true))) {
                files.putIfAbsent(
                        Objects.requireNonNull(file.location()).toAbsolutePath().normalize(), file);
            }
        }
        return List.copyOf(files.values());
    }

    private static List<InputFile> inFolder(Path folder) {
        List<InputFile> files = new ArrayList<>();
        try {
            Files.walkFileTree(
                    folder, Set.of(FileVisitOption.FOLLOW_LINKS), Integer.MAX_VALUE, new SimpleFileVisitor<>() {
                        @Override
                        public FileVisitResult preVisitDirectory(Path directory, BasicFileAttributes attributes) {
                            return directory.equals(folder) || !isHidden(directory)
                                    ? FileVisitResult.CONTINUE
                                    : FileVisitResult.SKIP_SUBTREE;
                        }

                        @Override
                        public FileVisitResult visitFile(Path path, BasicFileAttributes attributes) {
                            if (!isHidden(path)
                                    && path.toString().toLowerCase(Locale.ROOT).endsWith(".xml")) {
                                files.add(file(path, false));
                            }
                            return FileVisitResult.CONTINUE;
                        }

                        @Override
                        public FileVisitResult visitFileFailed(Path path, IOException failure) {
                            if (!(failure instanceof FileSystemLoopException)) {
                                files.add(new InputFile(display(path), path, false, () -> {
                                    throw failure;
                                }));
                            }
                            return FileVisitResult.CONTINUE;
                        }
                    });
        } catch (IOException e) {
            throw new UsageException("Cannot list " + Words.quote(folder.toString()) + ": " + e.getMessage(), e);
        }
        files.sort(Comparator.comparing(InputFile::path));
        return files;
    }

    private static InputFile file(Path path, boolean named) {
        return InputFile.onDisk(display(path), path, named);
    }

    private static String display(Path path) {
        String text = path.toString().replace(path.getFileSystem().getSeparator(), "/");
        return text.startsWith("./") ? text.substring(2) : text;
    }

    private static boolean isHidden(Path path) {
        return String.valueOf(path.getFileName()).startsWith(".");
    }
}
