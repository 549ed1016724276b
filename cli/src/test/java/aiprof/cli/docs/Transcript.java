package aiprof.cli.docs;

import static org.assertj.core.api.Assertions.assertThat;

import aiprof.cli.Main;
import aiprof.model.testing.TestData;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.StandardOpenOption;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Optional;
import java.util.concurrent.TimeUnit;
import java.util.function.UnaryOperator;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/**
 * Runs the {@code aiprof}, {@code git init}, {@code cd} and {@code echo $?} commands in a page's console blocks, and passes over any others.
 * Below each stands all that it prints, where a line of {@code ...} stands for any lines. A {@code bsl} block that names a file is saved as that file.
 */
final class Transcript {
    private static final String PROMPT = "$ ";
    private static final String SCRIPT_FENCE = "```bsl ";

    /** Such a block is added to the file that its fence names. */
    private static final String SETTINGS_FENCE = "```toml ";

    private static final int PATIENCE_MINUTES = 5;

    private final Path output;
    private Path folder;
    private int lastExit;

    /** The commands run in a copy of the repository's samples, inside a scratch folder. */
    Transcript(Path scratch) {
        output = scratch.resolve("output.txt");
        folder = scratch.resolve("checkout");
        Stream.of("testdata/dock-game", "testdata/dock-mods", "examples")
                .forEach(samples -> TestData.copy(TestData.REPOSITORY.resolve(samples), folder.resolve(samples)));
    }

    /** The page with the figures that its commands print now. Output that differs in more than its figures fails. */
    String refreshed(String page) throws IOException, InterruptedException {
        List<String> lines = new ArrayList<>(page.lines().toList());
        boolean inConsole = false;
        int compared = 0;
        for (int at = 0; at < lines.size(); at++) {
            String line = lines.get(at);
            inConsole = line.startsWith("```") ? line.equals("```console") : inConsole;
            if (line.startsWith(SCRIPT_FENCE)) {
                Path script = folder.resolve(line.substring(SCRIPT_FENCE.length()));
                Files.createDirectories(script.getParent());
                Files.write(script, blockBelow(lines, at));
            }
            if (line.startsWith(SETTINGS_FENCE)) {
                Files.write(
                        folder.resolve(line.substring(SETTINGS_FENCE.length())),
                        blockBelow(lines, at),
                        StandardOpenOption.APPEND);
            }
            Optional<List<String>> printed = inConsole && line.startsWith(PROMPT)
                    ? run(ShellWords.of(line.substring(PROMPT.length())))
                    : Optional.empty();
            if (printed.isPresent()) {
                int length = (int) lines.stream()
                        .skip(at + 1L)
                        .takeWhile(next -> !next.startsWith(PROMPT) && !next.startsWith("```"))
                        .count();
                refresh(lines.subList(at + 1, at + 1 + length), printed.get(), line);
                compared++;
            }
        }
        assertThat(compared).as("commands in console blocks").isPositive();
        return String.join("\n", lines) + "\n";
    }

    static void refresh(List<String> shown, List<String> printed, String command) {
        List<String> current = aligned(shown, printed, String::stripTrailing)
                .or(() -> aligned(shown, printed, Transcript::withoutFigures))
                .orElseThrow(() -> new AssertionError(command + "\nThe page shows:\n" + String.join("\n", shown)
                        + "\nIt prints:\n" + String.join("\n", printed)));
        Collections.copy(shown, current);
    }

    /** For each line that is shown, the printed line that it stands for. */
    private static Optional<List<String>> aligned(
            List<String> shown, List<String> printed, UnaryOperator<String> essence) {
        if (shown.isEmpty()) {
            return printed.isEmpty() ? Optional.of(List.of()) : Optional.empty();
        }
        boolean skips = shown.get(0).strip().equals("...");
        if (!skips && (printed.isEmpty() || !essence.apply(shown.get(0)).equals(essence.apply(printed.get(0))))) {
            return Optional.empty();
        }
        return (skips ? IntStream.rangeClosed(0, printed.size()) : IntStream.of(1))
                .mapToObj(taken ->
                        aligned(shown.subList(1, shown.size()), printed.subList(taken, printed.size()), essence))
                .flatMap(Optional::stream)
                .findFirst()
                .map(rest -> Stream.concat(
                                Stream.of(skips ? shown.get(0) : printed.get(0).stripTrailing()), rest.stream())
                        .toList());
    }

    private static List<String> blockBelow(List<String> lines, int fence) {
        return lines.stream()
                .skip(fence + 1L)
                .takeWhile(next -> !next.startsWith("```"))
                .toList();
    }

    private static String withoutFigures(String line) {
        return line.replaceAll("\\d[\\d.,]*", "0").replaceAll("\\s+", " ").strip();
    }

    private Optional<List<String>> run(List<String> words) throws IOException, InterruptedException {
        if (words.equals(List.of("echo", "$?"))) {
            return Optional.of(List.of(Integer.toString(lastExit)));
        }
        if (words.get(0).equals("cd") && Files.isDirectory(folder.resolve(words.get(1)))) {
            folder = folder.resolve(words.get(1));
        }
        if (!words.get(0).matches("(\\./)?aiprof")) {
            return Optional.empty();
        }
        if (words.contains("--since")) {
            commitSamples();
        }
        List<String> java = List.of(
                Path.of(System.getProperty("java.home"), "bin", "java").toString(),
                "-XX:TieredStopAtLevel=1",
                "-XX:+UseSerialGC",
                "-cp",
                System.getProperty("java.class.path"),
                Main.class.getName());
        ProcessBuilder builder = new ProcessBuilder(
                        Stream.concat(java.stream(), words.stream().skip(1)).toList())
                .directory(folder.toFile())
                .redirectErrorStream(true)
                .redirectOutput(output.toFile());
        builder.environment().keySet().removeAll(List.of("AIPROF_BASE", "JAVA_TOOL_OPTIONS", "GITHUB_ACTIONS"));
        Process process = builder.start();
        try {
            assertThat(process.waitFor(PATIENCE_MINUTES, TimeUnit.MINUTES))
                    .as("%s ends", words)
                    .isTrue();
        } finally {
            process.destroyForcibly();
        }
        lastExit = process.exitValue();
        return Optional.of(Files.readAllLines(output));
    }

    /** Makes the scratch folder a repository whose last commit holds the samples, as a real checkout's does. */
    private void commitSamples() throws IOException, InterruptedException {
        for (String arguments : List.of(
                "init",
                "add testdata examples",
                "-c user.name=test -c user.email=test@example.invalid -c commit.gpgsign=false commit --allow-empty -m samples")) {
            Process git = new ProcessBuilder(("git " + arguments).split(" "))
                    .directory(output.resolveSibling("checkout").toFile())
                    .redirectErrorStream(true)
                    .redirectOutput(output.toFile())
                    .start();
            assertThat(git.waitFor()).as(arguments).isZero();
        }
    }
}
