package aiprof.cli.start;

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
 * A class-data archive in the cache folder: {@code NAME.jsa}, and a note {@code NAME.txt} of the jar and the Java that it
 * is for. A note with no archive says that this Java cannot make one, so that the launchers do not try on every run.
 */
public final class ClassArchive {
    private static final String ARCHIVE = ".jsa";
    private static final String NOTE = ".txt";
    private static final String DRAFT = "classes-draft-";

    /** The exit codes after SIGHUP, SIGINT and SIGTERM, which say nothing of what this Java can do. */
    private static final List<Integer> STOPPED_BY_USER = List.of(129, 130, 143);

    private final String jar = System.getProperty("java.class.path");
    private final String javaHome = System.getProperty("java.home");
    private final Path archive;
    private final Path note;
    private final Path folder;

    private ClassArchive(String name) {
        archive = Path.of(name + ARCHIVE).toAbsolutePath();
        note = Path.of(name + NOTE).toAbsolutePath();
        folder = archive.resolveSibling(".");
    }

    /** Takes the archive's path without an extension, and the folder of examples to rehearse on. */
    public static void main(String[] args) throws IOException, InterruptedException {
        new ClassArchive(args[0]).makeUnlessBusy(args[1]);
    }

    /** Has the next run make the archive again if Java refused it, as when a version manager has switched the JDK. */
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
                            "aiprof.cli.Rehearsal",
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

    /** Whether a note is gone, is for an earlier state of this jar and Java, or is for ones that are gone. */
    private boolean isOutdated(Path otherNote) throws IOException {
        if (!Files.exists(otherNote)) {
            return true;
        }
        List<String> paths = Files.readAllLines(otherNote);
        return paths.equals(List.of(jar, javaHome)) || !paths.stream().allMatch(path -> new File(path).exists());
    }

    /** Java makes archives read-only, which on Windows forbids deleting them. One still in use stays for next time. */
    private static void delete(Path path) {
        File file = path.toFile();
        file.setWritable(true);
        file.delete();
    }
}
