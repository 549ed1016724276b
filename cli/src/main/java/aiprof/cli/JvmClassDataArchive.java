package aiprof.cli;

import static java.nio.file.StandardCopyOption.ATOMIC_MOVE;
import static java.nio.file.StandardOpenOption.CREATE;
import static java.nio.file.StandardOpenOption.WRITE;

import java.io.File;
import java.io.IOException;
import java.nio.channels.FileChannel;
import java.nio.channels.FileLock;
import java.nio.file.DirectoryStream;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;

/**
 * A class-data archive in the cache folder: {@code NAME.jsa}, and a note file {@code NAME.txt} that names its jar and
 * Java installation. A note without an archive means that this Java cannot create one, so the launchers do not retry on
 * every run.
 */
public final class JvmClassDataArchive {
    private static final String ARCHIVE = ".jsa";
    private static final String NOTE = ".txt";
    private static final String DRAFT = "classes-draft-";

    /** Exit codes after SIGHUP, SIGINT and SIGTERM, which do not mean that this Java cannot create an archive. */
    private static final List<Integer> STOPPED_BY_USER = List.of(129, 130, 143);

    private final String jar = System.getProperty("java.class.path");
    private final String javaHome = System.getProperty("java.home");
    private final Path archive;
    private final Path note;
    private final Path folder;

    private JvmClassDataArchive(String name) {
        archive = Path.of(name + ARCHIVE).toAbsolutePath();
        note = Path.of(name + NOTE).toAbsolutePath();
        folder = archive.resolveSibling(".");
    }

    /** Arguments: the archive's path without an extension, and the folder of examples for the training run. */
    public static void main(String[] args) throws IOException, InterruptedException {
        new JvmClassDataArchive(args[0]).makeUnlessBusy(args[1]);
    }

    /** Makes the next run rebuild the archive if Java rejected it, as when a version manager has switched the JDK. */
    public static void expireIfRefused() {
        String name = System.getProperty("aiprof.archive");
        if (name != null && !System.getProperty("java.vm.info", "").contains("sharing")) {
            // In a read-only cache this fails, and runs merely stay slower.
            new File(name + NOTE).delete();
        }
    }

    private void makeUnlessBusy(String examples) throws IOException, InterruptedException {
        try (FileChannel channel = FileChannel.open(folder.resolve("classes.lock"), CREATE, WRITE);
                FileLock lock = channel.tryLock()) {
            if (lock != null && !Files.exists(note)) {
                removeOutdated();
                make(examples);
            }
        }
    }

    private void make(String examples) throws IOException, InterruptedException {
        String draft = DRAFT + ProcessHandle.current().pid();
        Path draftNote = Files.write(folder.resolve(draft + NOTE), List.of(jar, javaHome));
        Path classList = folder.resolve(draft + ".list");
        Path draftArchive = folder.resolve(draft + ARCHIVE);
        String shared = "-XX:SharedArchiveFile=" + draftArchive;
        try {
            if (java(
                            "-XX:DumpLoadedClassList=" + classList,
                            "-XX:TieredStopAtLevel=1",
                            "aiprof.cli.ClassArchiveTrainingRun",
                            examples)
                    && java("-Xshare:dump", "-XX:SharedClassListFile=" + classList, shared)
                    && java("-Xshare:on", shared, "-version")) {
                Files.move(draftArchive, archive, ATOMIC_MOVE);
            }
            Files.move(draftNote, note, ATOMIC_MOVE);
        } finally {
            for (Path leftover : List.of(draftNote, classList, draftArchive)) {
                delete(leftover);
            }
        }
    }

    private boolean java(String... arguments) throws IOException, InterruptedException {
        List<String> command =
                new ArrayList<>(List.of(Path.of(javaHome, "bin", "java").toString(), "-cp", jar));
        command.addAll(List.of(arguments));
        int exit = new ProcessBuilder(command).inheritIO().start().waitFor();
        if (STOPPED_BY_USER.contains(exit)) {
            throw new InterruptedException();
        }
        return exit == 0;
    }

    private void removeOutdated() throws IOException {
        try (DirectoryStream<Path> files = Files.newDirectoryStream(folder, "classes-*")) {
            for (Path file : files) {
                String name = file.getFileName().toString();
                if (name.startsWith(DRAFT) || isOutdated(folder.resolve(name.replace(ARCHIVE, NOTE)))) {
                    delete(file);
                    delete(folder.resolve(name.replace(NOTE, ARCHIVE)));
                }
            }
        }
    }

    /** Whether a note file is missing, is for an earlier version of this jar and Java, or names deleted paths. */
    private boolean isOutdated(Path otherNote) throws IOException {
        if (!Files.exists(otherNote)) {
            return true;
        }
        List<String> paths = Files.readAllLines(otherNote);
        return paths.equals(List.of(jar, javaHome)) || !paths.stream().allMatch(path -> new File(path).exists());
    }

    /** Java makes archives read-only, which blocks deletion on Windows. An archive in use is left for a later run. */
    private static void delete(Path path) {
        File file = path.toFile();
        file.setWritable(true);
        file.delete();
    }
}
