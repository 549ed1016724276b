package aiprof.model.format.agreement;

import static org.assertj.core.api.Assertions.assertThat;

import aiprof.model.profile.ProfileKind;
import aiprof.model.testing.TestData;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.HashSet;
import java.util.Iterator;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.TreeMap;
import java.util.TreeSet;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.condition.EnabledIfEnvironmentVariable;
import org.junit.jupiter.api.io.TempDir;

/**
 * What OniSplit rejects, warns of or stores differently is an error, and what compiles to the same bytes is not. With
 * {@code -Daiprof.update=true}, the run against OniSplit adds each disagreement to the recorded cases.
 */
class OniSplitAgreementTest {
    private static final ExternalTool ONISPLIT = new ExternalTool("ONISPLIT");
    private static final Path CASES = TestData.ROOT.resolve("format/onisplit-cases.tsv");

    @Test
    void agreesOnEachRecordedCase() {
        List<String[]> rows = TestData.rows(CASES);

        assertThat(rows).isNotEmpty();
        rows.forEach(row -> {
            OniSplitVerdict verdict =
                    new OniSplitVerdict(OniSplitVerdict.Outcome.valueOf(row[4]), Long.parseLong(row[5]));
            assertThat(verdict.disagreement(SingleEdit.of(row)))
                    .as(String.join(" ", row))
                    .isEmpty();
        });
    }

    @Test
    void theSeedsCoverEveryKindOfOnis() {
        assertThat(new SingleEditGenerator(1).kinds()).containsAll(ProfileKind.where(SingleEditGenerator::isRead));
    }

    @Test
    @EnabledIfEnvironmentVariable(named = "ONISPLIT", matches = ".+")
    void agreesOnGeneratedEdits(@TempDir Path folder) throws IOException, InterruptedException {
        SingleEditGenerator generator = new SingleEditGenerator(Long.getLong("aiprof.seed", 1));
        Map<String, byte[]> unedited = new HashMap<>();
        Set<SingleEdit> tried = new HashSet<>();
        Map<OniSplitVerdict.Outcome, Integer> outcomes = new TreeMap<>();
        List<String> disagreements = new ArrayList<>();
        List<SingleEdit> recorded =
                TestData.rows(CASES).stream().map(SingleEdit::of).toList();
        Set<String> rows = new TreeSet<>();
        Iterator<SingleEdit> earlier = recorded.iterator();
        while (earlier.hasNext() || tried.size() < recorded.size() + Integer.getInteger("aiprof.edits", 5000)) {
            SingleEdit edit = earlier.hasNext() ? earlier.next() : generator.next();
            String original = SingleEdit.read(edit.seed()).file().text();
            if (edit.text().equals(original) || !tried.add(edit)) {
                continue;
            }
            if (!unedited.containsKey(edit.seed())) {
                assertThat(compile(folder, edit, original).succeeded())
                        .as(edit.seed())
                        .isTrue();
                unedited.put(edit.seed(), takeOutput(folder));
            }
            OniSplitVerdict verdict = verdictOn(edit, folder, unedited.get(edit.seed()));
            outcomes.merge(verdict.outcome(), 1, Integer::sum);
            String row = edit + "\t" + verdict.outcome() + "\t" + verdict.checksum();
            Optional<String> disagreement = verdict.disagreement(edit);
            disagreement.ifPresent(reason -> disagreements.add(row + "\t" + reason));
            if (disagreement.isPresent() || recorded.contains(edit)) {
                rows.add(row);
            }
        }
        System.out.println(generator.kinds().size() + " kinds, " + outcomes);
        disagreements.forEach(System.out::println);
        ExternalTool.record(CASES, rows);

        assertThat(disagreements).isEmpty();
    }

    private static OniSplitVerdict verdictOn(SingleEdit edit, Path folder, byte[] unedited)
            throws IOException, InterruptedException {
        ExternalTool.Outcome run = compile(folder, edit, edit.text());
        byte[] compiled = takeOutput(folder);
        if (!run.succeeded()) {
            return new OniSplitVerdict(OniSplitVerdict.Outcome.REJECTED, 0);
        }
        return run.complaints().isBlank()
                ? OniSplitVerdict.of(edit, compiled, unedited)
                : new OniSplitVerdict(OniSplitVerdict.Outcome.WARNED, 0);
    }

    private static ExternalTool.Outcome compile(Path folder, SingleEdit edit, String text)
            throws IOException, InterruptedException {
        Path source = Files.writeString(folder.resolve(edit.fileName()), text);
        return ONISPLIT.run(
                folder,
                "-create",
                Files.createDirectories(folder.resolve("out")).toString(),
                source.toString());
    }

    private static byte[] takeOutput(Path folder) throws IOException {
        byte[] bytes = new byte[0];
        for (Path file : TestData.filesUnder(folder.resolve("out"))) {
            bytes = Files.readAllBytes(file);
            Files.delete(file);
        }
        return bytes;
    }
}
