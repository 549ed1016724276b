package aiprof.cli.command.validate;

import aiprof.validators.policy.Project;
import java.io.IOException;
import java.nio.file.FileSystems;
import java.nio.file.FileVisitOption;
import java.nio.file.FileVisitResult;
import java.nio.file.Files;
import java.nio.file.NoSuchFileException;
import java.nio.file.Path;
import java.nio.file.SimpleFileVisitor;
import java.nio.file.StandardWatchEventKinds;
import java.nio.file.WatchEvent;
import java.nio.file.WatchKey;
import java.nio.file.WatchService;
import java.nio.file.attribute.BasicFileAttributes;
import java.util.HashSet;
import java.util.List;
import java.util.Objects;
import java.util.Set;
import java.util.concurrent.TimeUnit;

/** Waits for files to change. It watches folders, since most editors save by replacing a file. */
final class FileWatcher implements AutoCloseable {
    /** One save causes several events, and the file is empty between the first two. */
    private static final long QUIET_MILLISECONDS = 10;

    private final WatchService service = FileSystems.getDefault().newWatchService();
    private final Set<Path> roots = new HashSet<>();

    FileWatcher() throws IOException {}

    /** Watches folders recursively, and single files. */
    void addAll(List<Path> paths) throws IOException {
        for (Path path : paths) {
            Path root = Project.absolute(path);
            if (roots.add(root)) {
                register(
                        Files.isDirectory(root) ? root : Objects.requireNonNull(root.getParent()),
                        Files.isDirectory(root));
            }
        }
    }

    /** Blocks until something changes, and returns the changed absolute paths. */
    Set<Path> next() throws IOException, InterruptedException {
        Set<Path> changed = new HashSet<>();
        while (changed.isEmpty()) {
            for (WatchKey key = service.take();
                    key != null;
                    key = service.poll(QUIET_MILLISECONDS, TimeUnit.MILLISECONDS)) {
                collect(key, changed);
            }
        }
        return changed;
    }

    @Override
    public void close() throws IOException {
        service.close();
    }

    /** Where events were lost, the whole folder counts as changed. */
    private void collect(WatchKey key, Set<Path> changed) throws IOException {
        Path folder = (Path) key.watchable();
        for (WatchEvent<?> event : key.pollEvents()) {
            Path path = event.context() instanceof Path name ? folder.resolve(name) : folder;
            if (roots.stream().anyMatch(path::startsWith) && (roots.contains(path) || !isHidden(path))) {
                changed.add(path);
                if (Files.isDirectory(path)) {
                    register(path, true);
                }
            }
        }
        key.reset();
    }

    private void register(Path top, boolean recursive) throws IOException {
        Files.walkFileTree(
                top,
                Set.of(FileVisitOption.FOLLOW_LINKS),
                recursive ? Integer.MAX_VALUE : 1,
                new SimpleFileVisitor<>() {
                    @Override
                    public FileVisitResult preVisitDirectory(Path folder, BasicFileAttributes attributes)
                            throws IOException {
                        if (!folder.equals(top) && isHidden(folder)) {
                            return FileVisitResult.SKIP_SUBTREE;
                        }
                        try {
                            folder.register(
                                    service,
                                    StandardWatchEventKinds.ENTRY_CREATE,
                                    StandardWatchEventKinds.ENTRY_MODIFY,
                                    StandardWatchEventKinds.ENTRY_DELETE);
                            return FileVisitResult.CONTINUE;
                        } catch (NoSuchFileException alreadyGone) {
                            return FileVisitResult.SKIP_SUBTREE;
                        }
                    }

                    @Override
                    public FileVisitResult visitFileFailed(Path file, IOException failure) {
                        return FileVisitResult.CONTINUE;
                    }
                });
    }

    private static boolean isHidden(Path path) {
        return String.valueOf(path.getFileName()).startsWith(".");
    }
}
