package aiprof.cli.command.diff;

import aiprof.model.authoring.diff.UnparsedFileComparer;
import aiprof.model.source.EnglishWords;
import aiprof.model.source.UsageException;
import aiprof.model.workspace.Workspace;
import aiprof.model.workspace.WorkspaceEntry;
import aiprof.model.workspace.input.InputFile;
import aiprof.validators.policy.Project;
import java.io.File;
import java.io.IOException;
import java.io.InputStream;
import java.io.OutputStream;
import java.io.UncheckedIOException;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.Objects;
import java.util.Optional;
import java.util.function.Predicate;
import java.util.regex.Pattern;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/**
 * A mod as a git revision holds it, copied to a temporary folder. Only git's plumbing is run, so no hook, filter or
 * export attribute of the repository takes part.
 */
final class GitRevisionCheckout implements AutoCloseable {
    private static final String SETTINGS = "aiprof.toml";

    private final String revision;
    private final Path root;
    private final Path temporary;
    private final Path copy;
    private final List<String> leftOut = new ArrayList<>();

    private GitRevisionCheckout(String revision, Path root) throws IOException {
        this.revision = revision;
        this.root = root;
        temporary = Files.createTempDirectory("aiprof");
        // The folder's own name can make it a package or a level.
        copy = Files.createDirectory(temporary.resolve(Objects.toString(root.getFileName(), "repository")));
    }

    /** Finds the repository around a file or folder. */
    static GitRevisionCheckout around(Path path, String revision) {
        if (!Files.exists(path)) {
            throw new UsageException(EnglishWords.quote(path.toString()) + " does not exist.");
        }
        try {
            Path real = path.toRealPath();
            Path folder = Files.isDirectory(real) ? real : Objects.requireNonNull(real.getParent());
            String top = ask(folder, "rev-parse", "--show-toplevel")
                    .orElseThrow(() -> new UsageException("--since needs a git repository, and git finds none around "
                            + EnglishWords.quote(path.toString()) + "."));
            return new GitRevisionCheckout(revision, Path.of(top.strip()).toRealPath());
        } catch (IOException e) {
            throw new UsageException("--since needs git, which could not be run: " + e.getMessage(), e);
        }
    }

    /** Reads the revision's version of a project, with that version's exclusions but today's base game. */
    Workspace load(Project today) {
        try {
            Path mod = today.paths().get(0).toRealPath();
            List<Path> games = new ArrayList<>();
            for (Path game : today.base()) {
                games.add(game.toRealPath());
            }
            games.removeIf(mod::startsWith);
            extract(
                    file -> (file.startsWith(mod) && games.stream().noneMatch(file::startsWith))
                            || (file.endsWith(SETTINGS)
                                    && mod.startsWith(file.resolve("..").normalize())),
                    copy);
            Path old = copy.resolve(root.relativize(mod));
            Workspace workspace = today.copyAt(Files.exists(old) ? old : Files.createDirectories(old))
                    .load();
            return workspace.withSources(workspace.sources().stream()
                    .map(WorkspaceEntry::input)
                    .distinct()
                    .flatMap(file -> WorkspaceEntry.of(named(file), false).stream())
                    .toList());
        } catch (IOException e) {
            throw unreadable(e);
        }
    }

    /** Whether the loaded revision names another base game than today's, or holds other content in a base game that is committed. */
    boolean hadAnotherBase(Project today) {
        try {
            Path mod = today.paths().get(0).toRealPath();
            Path old = copy.resolve(root.relativize(mod));
            List<Path> then = Project.baseConfiguredAt(old);
            List<Path> now = today.configuredBase();
            Path named = Project.absolute(today.paths().get(0));
            if (!then.isEmpty()
                    && !now.isEmpty()
                    && (then.size() != now.size()
                            || IntStream.range(0, now.size())
                                    .anyMatch(i -> !then.get(i).equals(now.get(i))
                                            && !named.resolve(old.relativize(then.get(i)))
                                                    .normalize()
                                                    .equals(now.get(i))))) {
                return true;
            }
            Path games = Files.createTempDirectory(temporary, "base");
            for (Path game : today.base()) {
                Path real = game.toRealPath();
                if (real.startsWith(root) && !mod.startsWith(real)) {
                    String raw = real.toString().replaceFirst("(?i)\\.dat$", ".raw");
                    extract(file -> file.startsWith(real) || file.toString().equals(raw), games);
                    Path committed = games.resolve(root.relativize(real));
                    if (Files.exists(committed)
                            && !UnparsedFileComparer.areSameGame(List.of(committed), List.of(real))) {
                        return true;
                    }
                }
            }
            return false;
        } catch (IOException e) {
            throw unreadable(e);
        }
    }

    private UsageException unreadable(IOException cause) {
        return new UsageException(
                "Cannot read the revision " + EnglishWords.quote(revision) + ": " + cause.getMessage(), cause);
    }

    /** The symbolic links and submodules of the mod, whose content the revision does not hold. */
    List<String> leftOut() {
        return leftOut;
    }

    @Override
    public void close() {
        try (Stream<Path> files = Files.walk(temporary)) {
            files.sorted(Comparator.reverseOrder())
                    .map(Path::toFile)
                    .filter(file -> !file.delete())
                    .forEach(File::deleteOnExit);
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
    }

    /** Names a copied file as git would, so that no report shows the temporary folder. */
    private InputFile named(InputFile file) {
        String folder = copy.toString().replace(File.separatorChar, '/');
        return new InputFile(
                revision + ":." + file.path().substring(folder.length()),
                file.location(),
                file.named(),
                file.content());
    }

    private void extract(Predicate<Path> wanted, Path into) throws IOException {
        String tree = (revision.startsWith("-")
                        ? Optional.<String>empty()
                        : ask(root, "rev-parse", "--verify", "--quiet", revision + "^{commit}"))
                .orElseThrow(() -> new UsageException("There is no revision " + EnglishWords.quote(revision)
                        + " in this repository. In CI, check it out with its history (fetch-depth: 0)."));
        String listing =
                ask(root, "ls-tree", "-r", "-z", tree.strip()).orElseThrow(() -> new IOException("git cannot list it"));
        Process git = start(root, "cat-file", "--batch");
        try (OutputStream requests = git.getOutputStream();
                InputStream blobs = git.getInputStream()) {
            for (String line : Pattern.compile("\0")
                    .splitAsStream(listing)
                    .filter(text -> !text.isEmpty())
                    .toList()) {
                String[] modeTypeIdName = line.split("[ \t]", 4);
                Path file = root.resolve(modeTypeIdName[3]).normalize();
                if (!file.startsWith(root) || !wanted.test(file)) {
                    continue;
                }
                if (modeTypeIdName[0].startsWith("100")) {
                    requests.write((modeTypeIdName[2] + "\n").getBytes(StandardCharsets.UTF_8));
                    requests.flush();
                    save(blobs, into.resolve(root.relativize(file)));
                } else {
                    leftOut.add(revision + ":./" + modeTypeIdName[3]);
                }
            }
        }
    }

    /** Git answers with a line that ends in the size, then the content and a line feed. */
    private static void save(InputStream blobs, Path file) throws IOException {
        StringBuilder header = new StringBuilder();
        for (int next = blobs.read(); next != '\n' && next >= 0; next = blobs.read()) {
            header.append((char) next);
        }
        String size = header.substring(header.lastIndexOf(" ") + 1);
        if (!size.matches("\\d{1,9}")) {
            throw new IOException("git cannot supply " + file.getFileName());
        }
        Files.createDirectories(Objects.requireNonNull(file.getParent()));
        Files.write(file, blobs.readNBytes(Integer.parseInt(size)));
        blobs.skipNBytes(1);
    }

    /** What git prints; empty if it fails. */
    private static Optional<String> ask(Path folder, String... arguments) throws IOException {
        Process git = start(folder, arguments);
        try (InputStream out = git.getInputStream()) {
            String text = new String(out.readAllBytes(), StandardCharsets.UTF_8);
            return git.onExit().join().exitValue() == 0 ? Optional.of(text) : Optional.empty();
        }
    }

    private static Process start(Path folder, String... arguments) throws IOException {
        ProcessBuilder builder = new ProcessBuilder(
                        Stream.concat(Stream.of("git"), Stream.of(arguments)).toList())
                .directory(folder.toFile())
                .redirectError(ProcessBuilder.Redirect.DISCARD);
        // A hook sets these for its own folder, and a partial clone would fetch what it lacks.
        builder.environment().keySet().removeAll(List.of("GIT_DIR", "GIT_WORK_TREE"));
        builder.environment().put("GIT_NO_LAZY_FETCH", "1");
        return builder.start();
    }
}
