package aiprof.cli.command.validate;

import static org.assertj.core.api.Assertions.assertThat;

import aiprof.cli.Main;
import aiprof.cli.report.Terminal;
import aiprof.model.testing.TestData;
import java.io.IOException;
import java.io.PrintWriter;
import java.io.StringWriter;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Map;
import java.util.concurrent.BlockingQueue;
import java.util.concurrent.LinkedBlockingQueue;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.Timeout;
import org.junit.jupiter.api.io.TempDir;

class WatchTest {
    @TempDir
    Path folder;

    private final BlockingQueue<String> printed = new LinkedBlockingQueue<>();

    @Test
    @Timeout(120)
    void followsSavesNewFoldersAndSettings() throws InterruptedException {
        Mod mod = new Mod(folder);
        mod.write(Mod.GUARD, Mod.sample(Mod.GUARD));
        Terminal terminal = new Terminal(recorder(), recorder(), false, Map.of());
        Thread watch = new Thread(() -> Main.run(
                terminal,
                "validate",
                Path.of("").toAbsolutePath().relativize(folder).toString(),
                "--watch"));
        watch.start();
        try {
            await("1 file: 0 errors");
            mod.write(Mod.GUARD, Mod.farSighted());
            assertThat(await(Mod.SIGHT)).contains("1 file: 1 error");
            mod.write("new/ONCCother.xml", Mod.farSighted());
            await("2 files: 2 errors");
            mod.write("new/main.bsl", "func main { ai2_spwan(); }");
            assertThat(await("3 files: 3 errors")).contains("ai2_spwan");
            mod.write("new/main.bsl", "func main {}");
            await("3 files: 2 errors");
            mod.write("aiprof.toml", "exlude = 'new'");
            await("Did you mean 'exclude'?");
            mod.write("aiprof.toml", "exclude = 'new'");
            await("1 file: 1 error");
        } finally {
            watch.interrupt();
            watch.join();
        }
    }

    @Test
    @Timeout(120)
    void followsFoldersThatAreRenamedOrReplaced() throws InterruptedException, IOException {
        Mod mod = new Mod(folder.resolve("work/mod"));
        mod.write("old/" + Mod.GUARD, Mod.sample(Mod.GUARD));
        Terminal terminal = new Terminal(recorder(), recorder(), false, Map.of());
        Thread watch =
                new Thread(() -> Main.run(terminal, "validate", mod.folder().toString(), "--watch"));
        watch.start();
        try {
            await("1 file: 0 errors");
            Files.move(mod.folder().resolve("old"), mod.folder().resolve("new"));
            await("1 file: 0 errors");
            mod.write("new/" + Mod.GUARD, Mod.farSighted());
            await("1 file: 1 error");

            Files.move(folder.resolve("work"), folder.resolve("away"));
            await("does not exist");
            new Mod(folder.resolve("next/mod")).write("ONCCa.xml", Mod.farSighted());
            Files.move(folder.resolve("next"), folder.resolve("work"));
            await("ONCCa.xml");
            mod.write("ONCCb.xml", Mod.farSighted());
            await("2 files: 2 errors");
        } finally {
            watch.interrupt();
            watch.join();
        }
    }

    @Test
    @Timeout(120)
    void followsAnImportedModel() throws InterruptedException, IOException {
        TestData.copy(TestData.ROOT.resolve("faults/dae-twin-ignored"), folder);
        Terminal terminal = new Terminal(recorder(), recorder(), false, Map.of());
        Thread watch = new Thread(() -> Main.run(terminal, "validate", folder.toString(), "--watch"));
        watch.start();
        try {
            assertThat(await("Checked")).doesNotContain("missing-source-file");
            Files.delete(folder.resolve("TRAMDOCKCOMcomb_p.dae"));
            assertThat(await("Checked")).contains("missing-source-file");
        } finally {
            watch.interrupt();
            watch.join();
        }
    }

    private String await(String text) throws InterruptedException {
        String output = printed.take();
        return output.contains(text) ? output : await(text);
    }

    private PrintWriter recorder() {
        return new PrintWriter(new StringWriter() {
            @Override
            public void flush() {
                printed.add(toString());
                getBuffer().setLength(0);
            }
        });
    }
}
