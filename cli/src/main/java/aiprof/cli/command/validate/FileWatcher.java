package aiprof.cli.command.validate;

import aiprof.validators.policy.Project;
import java.io.IOException;
import java.nio.file.AccessDeniedException;
import java.nio.file.FileSystems;
import java.nio.file.FileVisitOption;
import java.nio.file.FileVisitResult;
import java.nio.file.Files;
import java.nio.file.NoSuchFileException;
import java.nio.file.NotDirectoryException;
import java.nio.file.Path;
import java.nio.file.SimpleFileVisitor;
import java.nio.file.StandardWatchEventKinds;
import java.nio.file.WatchEvent;
import java.nio.file.WatchKey;
import java.nio.file.WatchService;
import java.nio.file.attribute.BasicFileAttributes;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import java.util.concurrent.TimeUnit;
import java.util.stream.Collectors;
import org.jspecify.annotations.Nullable;

/** Waits for files to change. It watches folders, since most editors save by replacing a file. */
final class FileWatcher implements AutoCloseable {
    /** One save causes several events, and the file is empty between the first two. */
    private static final long QUIET_MILLISECONDS = 10;

    private final WatchService service = FileSystems.getDefault().newWatchService();
    private final Set<Path> roots = new HashSet<>();
    private final Set<WatchKey> keys = new HashSet<>();

    FileWatcher() throws IOException {}

    /** Watches folders recursively, and single files. They need not exist yet. */
    void watch(List<Path> paths) throws IOException {
        if (roots.addAll(paths.stream().map(Project::absolute).toList())) {
            registerAll();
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
        // A key keeps the path that its folder had, so after a folder comes or goes all are made anew.
        Set<Object> folders = keys.stream().map(WatchKey::watchable).collect(Collectors.toSet());
        if (changed.stream().anyMatch(path -> folders.contains(path) || Files.isDirectory(path))) {
            keys.forEach(WatchKey::cancel);
            keys.clear();
            registerAll();
            changed.addAll(roots);
        }
        return changed;
    }

    @Override
    public void close() throws IOException {
        service.close();
    }

    /** Where events were lost, the whole folder counts as changed. */
    private void collect(WatchKey key, Set<Path> changed) {
        Path folder = (Path) key.watchable();
        for (WatchEvent<?> event : key.pollEvents()) {
            Path path = event.context() instanceof Path name ? folder.resolve(name) : folder;
            boolean touchedFolder = event.kind() == StandardWatchEventKinds.ENTRY_MODIFY && Files.isDirectory(path);
            if (!touchedFolder
                    && roots.stream()
                            .anyMatch(root -> root.startsWith(path) || (path.startsWith(root) && !isHidden(path)))) {
                changed.add(path);
            }
        }
        key.reset();
    }

    /** The folders above a root are watched too, since renaming or replacing one of them changes all below. */
    private void registerAll() throws IOException {
        for (Path root : roots) {
            for (Path above = root.getParent(); above != null; above = above.getParent()) {
                register(above);
            }
            registerTree(root);
        }
    }

    private void register(Path folder) throws IOException {
        try {
            keys.add(folder.register(
                    service,
                    StandardWatchEventKinds.ENTRY_CREATE,
                    StandardWatchEventKinds.ENTRY_MODIFY,
                    StandardWatchEventKinds.ENTRY_DELETE));
        } catch (NoSuchFileException | NotDirectoryException | AccessDeniedException cannotBeRead) {
            // Its parent is watched, and reports it when it comes back.
        }
    }

    private void registerTree(Path top) throws IOException {
        Files.walkFileTree(top, Set.of(FileVisitOption.FOLLOW_LINKS), Integer.MAX_VALUE, new SimpleFileVisitor<>() {
            @Override
            public FileVisitResult preVisitDirectory(Path folder, BasicFileAttributes attributes) throws IOException {
                if (!folder.equals(top) && isHidden(folder)) {
                    return FileVisitResult.SKIP_SUBTREE;
                }
                register(folder);
                return FileVisitResult.CONTINUE;
            }

            @Override
            public FileVisitResult visitFileFailed(Path file, IOException failure) {
                return FileVisitResult.CONTINUE;
            }

            @Override
            public FileVisitResult postVisitDirectory(Path folder, @Nullable IOException failure) {
                return FileVisitResult.CONTINUE;
            }
        });
    }

    private static boolean isHidden(Path path) {
        return String.valueOf(path.getFileName()).startsWith(".");
    }
}
