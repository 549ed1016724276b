package aiprof.model.format.agreement;

import aiprof.model.testing.TestData;
import java.io.File;
import java.io.IOException;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Collection;
import java.util.List;
import java.util.zip.CRC32;

/** A user's own copy of a tool, whose command is in an environment variable, such as {@code mono OniSplit.exe}. */
record ExternalTool(String variable) {
    /** What a run printed to standard error, and whether it ended with status 0. */
    record Outcome(boolean succeeded, String complaints) {}

    Outcome run(Path folder, String... arguments) throws IOException, InterruptedException {
        String given = System.getenv(variable);
        List<String> command = new ArrayList<>(new File(given).isFile() ? List.of(given) : List.of(given.split(" +")));
        command.addAll(List.of(arguments));
        Process process = new ProcessBuilder(command)
                .directory(folder.toFile())
                .redirectOutput(ProcessBuilder.Redirect.DISCARD)
                .start();
        process.getOutputStream().close();
        String complaints = new String(process.getErrorStream().readAllBytes(), StandardCharsets.UTF_8);
        return new Outcome(process.waitFor() == 0, complaints);
    }

    /** Replaces the rows of a table of cases, under {@code -Daiprof.update=true}. */
    static void record(Path table, Collection<String> rows) throws IOException {
        if (Boolean.getBoolean("aiprof.update")) {
            String header = TestData.read(table).lines().findFirst().orElseThrow();
            Files.writeString(table, header + "\n" + String.join("\n", rows) + "\n");
        }
    }

    /** A text as one cell of such a table, which {@link String#translateEscapes} reads back. */
    static String cell(String text) {
        return text.replace("\\", "\\\\").replace("\n", "\\n").replace("\t", "\\t");
    }

    static long checksumOf(byte[] bytes) {
        CRC32 checksum = new CRC32();
        checksum.update(bytes);
        return checksum.getValue();
    }
}
