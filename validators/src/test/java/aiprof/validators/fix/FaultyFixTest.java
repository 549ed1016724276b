package aiprof.validators.fix;

import static aiprof.validators.testing.Mod.GUARD;
import static org.assertj.core.api.Assertions.assertThat;

import aiprof.model.source.Fix;
import aiprof.model.source.SourceFile;
import aiprof.model.source.TextEdit;
import aiprof.validators.runner.ValidationSession;
import aiprof.validators.testing.Mod;
import java.io.IOException;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

/** Whatever a rule offers, {@code --fix} leaves no file worse than it was, and comes to an end. */
class FaultyFixTest {
    private static final String NOTES = "<!-- one two three four -->";

    @TempDir
    Path folder;

    @ParameterizedTest
    @CsvSource({"<Health>80,<Health>much", "</Health>,</Health", "<Health>,<!-- <Health", "<Health>,<<<<<<< HEAD"})
    void aFixAfterWhichTheFileReadsWorseIsDropped(String from, String to) {
        new Mod(folder).write(GUARD, Mod.sample(GUARD));

        assertThat(run(true, from, to)).isEmpty();
        assertThat(run(false, from, to)).isEmpty();
    }

    @Test
    void aFileWithErrorsMayNeitherGainOneNorTradeThemForBeingUnreadable() {
        new Mod(folder).write(GUARD, Mod.with(Mod.with(Mod.sample(GUARD), "MaxHeight", "tall"), "SizeMax", "big"));

        assertThat(run(true, "<Health>80", "<Health>much")).isEmpty();
        assertThat(run(true, "<Health>", "<<<<<<< HEAD")).isEmpty();
        assertThat(run(true, "<Health>80", "<Health>90")).hasSize(1);
    }

    @Test
    void aFixThatMakesAFileReadableIsKeptWhateverItUncovers() {
        String faulty = Mod.with(Mod.with(Mod.sample(GUARD), "MaxHeight", "tall"), "SizeMax", "big");
        new Mod(folder).write(GUARD, faulty.replace("<Health>", "<<<<<<< HEAD"));

        assertThat(run(true, "<<<<<<< HEAD", "<Health>")).map(FileRewrite::text).containsExactly(faulty.substring(1));
    }

    @ParameterizedTest
    @ValueSource(ints = {0, 1, 2, 3, 4})
    void theOtherFixesOfAFileAreKeptWhereverTheHarmfulOneStands(int place) {
        new Mod(folder).write(GUARD, Mod.sample(GUARD) + NOTES);
        List<String> offered = new ArrayList<>(List.of("- one", "- 1", " two ", " 2 ", "three", "3", "four", "4"));
        offered.addAll(2 * place, List.of("<Health>80", "<Health>much"));

        assertThat(run(true, offered.toArray(String[]::new))).singleElement().satisfies(rewrite -> {
            assertThat(rewrite.text()).isEqualTo(Mod.sample(GUARD).substring(1) + "<!-- 1 2 3 4 -->");
            assertThat(rewrite.fixes()).isEqualTo(4);
        });
    }

    @ParameterizedTest
    @ValueSource(booleans = {true, false})
    void aCycleOfFixesStopsBeforeItRestoresAnEarlierText(boolean safe) {
        new Mod(folder).write(GUARD, Mod.sample(GUARD) + "<!-- rock -->");

        assertThat(run(safe, "- rock", "- paper", "- paper", "- scissors", "- scissors", "- rock"))
                .singleElement()
                .satisfies(rewrite -> {
                    assertThat(rewrite.text()).endsWith("<!-- scissors -->");
                    assertThat(rewrite.fixes()).isEqualTo(2);
                });
    }

    @Test
    void aFixThatChangesNothingRewritesNothing() {
        new Mod(folder).write(GUARD, Mod.sample(GUARD));

        assertThat(run(true, "<Health>", "<Health>")).isEmpty();
    }

    @Test
    void aFixThatIsOfferedForEverIsGivenUp() {
        new Mod(folder).write(GUARD, "<ONCC><Health>80</Health></ONCC><!-- x -->");

        assertThat(run(true, "x -->", "xx -->")).map(FileRewrite::fixes).containsExactly(100);
    }

    @Test
    void onlyTextThatTheFilesEncodingHoldsIsWritten() throws IOException {
        String latin = Mod.sample(GUARD).substring(1).replace("utf-8", "iso-8859-1");
        Files.writeString(folder.resolve(GUARD), latin + NOTES, StandardCharsets.ISO_8859_1);

        assertThat(run(true, "three", "三", "four", "fünf"))
                .map(FileRewrite::text)
                .containsExactly(latin + "<!-- one two three fünf -->");
    }

    /** Runs with a fix for each pair of texts, which is offered for as long as the file holds the first. */
    private List<FileRewrite> run(boolean safe, String... fromAndTo) {
        ValidationSession session = new Mod(folder).session();
        return new Fixer(session, true, report -> {
                    SourceFile file = session.workspace().files().get(0).file();
                    return IntStream.iterate(0, from -> from < fromAndTo.length, from -> from + 2)
                            .filter(from -> file.text().contains(fromAndTo[from]))
                            .mapToObj(from -> {
                                int start = file.text().indexOf(fromAndTo[from]);
                                TextEdit edit =
                                        new TextEdit(start, start + fromAndTo[from].length(), fromAndTo[from + 1]);
                                return new Fix("Replace", safe, file, List.of(edit));
                            });
                })
                .run();
    }
}
