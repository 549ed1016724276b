package aiprof.cli;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Path;
import java.util.stream.Stream;

/** Makes git repositories for tests, whatever the machine's own settings for git. */
public final class GitRepository {
    private GitRepository() {}

    /** Commits everything in the folder, which becomes a repository if it is none. */
    public static void commitAll(Path folder) throws IOException {
        git(folder, "init");
        git(folder, "add", "--all");
        git(folder, "-c", "user.name=test", "-c", "user.email=test@example.invalid", "commit", "--message=Save");
    }

    private static void git(Path folder, String... arguments) throws IOException {
        ProcessBuilder git = new ProcessBuilder(
                        Stream.concat(Stream.of("git"), Stream.of(arguments)).toList())
                .directory(folder.toFile())
                .redirectErrorStream(true)
                .redirectOutput(ProcessBuilder.Redirect.DISCARD);
        git.environment().keySet().removeIf(name -> name.startsWith("GIT_"));
        git.environment().put("GIT_CONFIG_GLOBAL", folder.resolve("no-settings").toString());
        git.environment().put("GIT_CONFIG_NOSYSTEM", "1");
        assertThat(git.start().onExit().join().exitValue()).isZero();
    }
}
