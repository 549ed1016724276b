package aiprof.cli.command.validate;

import static aiprof.cli.command.validate.Mod.GUARD;
import static org.assertj.core.api.Assertions.assertThat;

import aiprof.cli.Run;
import aiprof.model.profile.Resource;
import aiprof.model.testing.TestData;
import aiprof.model.workspace.Workspace;
import com.github.difflib.UnifiedDiffUtils;
import com.github.difflib.patch.PatchFailedException;
import java.io.IOException;
import java.nio.charset.Charset;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.Arguments;
import org.junit.jupiter.params.provider.MethodSource;
import org.junit.jupiter.params.provider.ValueSource;

class FixTest {
    private static final Pattern COMMENT = Pattern.compile("<!--.*?-->");

    @TempDir
    Path folder;

    static Stream<Arguments> verdicts() {
        return TestData.rows(TestData.VERDICTS.resolve("verdicts.tsv")).stream()
                .map(row -> Arguments.of(row[0], row[1], row[5]));
    }

    @ParameterizedTest(name = "{0}: {1}")
    @MethodSource("verdicts")
    void neverMakesAFileWorseAndSettles(String name, String edit, String kind) throws IOException {
        Path file = Files.copy(
                TestData.VERDICTS.resolve(name), folder.resolve(Path.of(name).getFileName()));
        Resource before = read(file);

        Run.of("validate", file, "--fix");
        Resource after = read(file);

        assertThat(after.problems()).hasSizeLessThanOrEqualTo(before.problems().size());
        assertThat(after.file().encode("a")).isEqualTo(before.file().encode("a"));
        assertThat(after.file().text().replaceAll("[^\r\n]", ""))
                .isEqualTo(before.file().text().replaceAll("[^\r\n]", ""));
        assertThat(comments(after)).isEqualTo(comments(before));
        assertThat(Run.of("validate", file, "--diff").out()).isEmpty();
        if (kind.equals("order")
                && edit.startsWith("swap")
                && !edit.contains("ONCP")
                && !before.problems().isEmpty()) {
            assertThat(after.file().text())
                    .isEqualTo(read(TestData.VERDICTS.resolve("base").resolve(file.getFileName()))
                            .file()
                            .text());
        }
    }

    @ParameterizedTest
    @ValueSource(strings = {"UTF-8", "UTF-16LE", "UTF-16BE"})
    void mendsMistakesThatOverlapAndChangesNothingElse(String encoding) throws IOException {
        Charset charset = Charset.forName(encoding);
        String right = Mod.sample(GUARD)
                .replace("utf-8", encoding.substring(0, Math.min(6, encoding.length())))
                .replace("<Health>", "<!-- Wächter 🥋 --><Health>");
        String central =
                right.substring(right.indexOf("<CentralMax>"), right.indexOf("</CentralMax>")) + "</CentralMax>";
        String range =
                right.substring(right.indexOf("<CentralRange>"), right.indexOf("</CentralRange>")) + "</CentralRange>";
        String wrong = right.replace(central, "@")
                .replace(range, central.replace('.', ','))
                .replace("@", range)
                .replace("</Health>", "</Helth>");
        Path file = Files.write(folder.resolve(GUARD), wrong.getBytes(charset));

        Run run = Run.of("validate", Path.of("").toAbsolutePath().relativize(file), "--fix");

        assertThat(run.err()).contains("3 fixes in 1 file");
        assertThat(run.exit()).isZero();
        assertThat(file).hasBinaryContent(right.getBytes(charset));
    }

    @Test
    void changesHowACharacterFightsOnlyOnRequest() {
        Mod mod = new Mod(folder);
        Path file = mod.write(GUARD, Mod.farSighted());

        assertThat(mod.validate("--fix").out()).contains("fixable with --fix --unsafe-fixes");
        assertThat(TestData.read(file)).isEqualTo(Mod.farSighted());
        assertThat(mod.validate("--unsafe-fixes").exit()).isEqualTo(2);
        assertThat(mod.validate("--fix", "--unsafe-fixes").exit()).isZero();
        assertThat(TestData.read(file)).isEqualTo(Mod.with(Mod.farSighted(), "PeripheralDistance", "300"));
    }

    @Test
    void aDiffWritesNothingAndApplies() throws PatchFailedException {
        Mod mod = new Mod(folder);
        String wrong = Mod.with(Mod.sample(GUARD), "CentralDistance", "450,5");
        Path file = mod.write(GUARD, wrong);

        Run run = mod.validate("--diff", "--fix");

        assertThat(run.exit()).isOne();
        assertThat(TestData.read(file)).isEqualTo(wrong);
        assertThat(UnifiedDiffUtils.parseUnifiedDiff(run.out().lines().toList())
                        .applyTo(wrong.lines().toList()))
                .isEqualTo(wrong.replace("450,5", "450.5").lines().toList());
    }

    @Test
    void leavesAFileWithUndecodableBytesAlone() throws IOException {
        byte[] latin1 = Mod.with(Mod.sample(GUARD).substring(1), "CentralDistance", "450,5")
                .replace("<Health>", "<!-- Wächter --><Health>")
                .getBytes(StandardCharsets.ISO_8859_1);
        Path file = Files.write(folder.resolve(GUARD), latin1);

        assertThat(Run.of("validate", file, "--fix").err()).contains("Not fixing", "would be lost");
        assertThat(file).hasBinaryContent(latin1);
    }

    @Test
    void leavesAloneWhatIsTurnedOff() {
        Mod mod = new Mod(folder);
        mod.write(GUARD, Mod.with(Mod.sample(GUARD), "CentralDistance", "450,5"));

        assertThat(mod.validate("--diff", "--ignore", "bad-number").exit()).isZero();
    }

    private static Resource read(Path file) {
        return Workspace.load(List.of(file), List.of()).files().get(0);
    }

    private static List<String> comments(Resource resource) {
        return COMMENT.matcher(resource.file().text())
                .results()
                .map(comment -> comment.group().replaceAll("[- ]", ""))
                .toList();
    }
}
