package aiprof.model.format.agreement;

import static org.assertj.core.api.Assertions.assertThat;

import aiprof.model.authoring.diff.FieldTreeDiffer;
import aiprof.model.authoring.diff.PatchWriter;
import aiprof.model.field.SourceElement;
import aiprof.model.format.patch.Patch;
import aiprof.model.format.patch.PatchBudget;
import aiprof.model.format.patch.Patcher;
import aiprof.model.format.shape.ProfileExtractor;
import aiprof.model.format.xml.XmlDocument;
import aiprof.model.format.xml.XmlReader;
import aiprof.model.profile.Resource;
import aiprof.model.source.ReadProblem;
import aiprof.model.source.SourceFile;
import aiprof.model.testing.TestData;
import aiprof.model.workspace.input.InputFile;
import aiprof.model.workspace.input.ResourceReader;
import java.io.IOException;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.Random;
import java.util.Set;
import java.util.TreeSet;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.condition.EnabledIfEnvironmentVariable;
import org.junit.jupiter.api.io.TempDir;

/** XmlTools applies the patches that aiprof writes, and aiprof applies other people's as XmlTools does. */
class XmlToolsAgreementTest {
    private static final ExternalTool XMLTOOLS = new ExternalTool("XMLTOOLS");
    private static final Path CASES = TestData.ROOT.resolve("format/xmltools-cases.tsv");
    private static final String FAILS = "fails";
    private static final List<String> VALUES =
            List.of(("7|'7'|'1 2'|'1  2'|' x '|' '|''|'a a'|'it''s'|'''Big'' post'|'end'''|a'b c'"
                            + "|'-1'|-0.5|'0.00001'|'1 0 0'|'0 1'|'1e3'|'a,b'|'a\tb'")
                    .split("\\|"));

    private final long seed = Long.getLong("aiprof.seed", 1);
    private final int count = Integer.getInteger("aiprof.edits", 1000);
    private final Random random = new Random(seed);

    @TempDir
    Path folder;

    @Test
    void agreesOnEachRecordedCase() {
        assertThat(TestData.rows(CASES))
                .isNotEmpty()
                .allSatisfy(row -> assertThat(agrees(row[0], row[1].translateEscapes(), row[2]))
                        .isTrue());
    }

    @Test
    @EnabledIfEnvironmentVariable(named = "XMLTOOLS", matches = ".+")
    void agreesOnGeneratedDirectives() throws IOException, InterruptedException {
        SingleEditGenerator generator = new SingleEditGenerator(seed);
        List<String[]> recorded = TestData.rows(CASES);
        Set<String> rows = new TreeSet<>();
        List<String> disagreements = new ArrayList<>();
        for (int i = 0; i < recorded.size() + count; i++) {
            SingleEdit site = generator.next();
            boolean earlier = i < recorded.size();
            String file = earlier ? recorded.get(i)[0] : site.seed();
            String directive = earlier ? recorded.get(i)[1].translateEscapes() : directive(site);
            String outcome = patched(file, directive, true)
                    .map(XmlToolsAgreementTest::checksum)
                    .orElse(FAILS);
            String row = file + "\t" + ExternalTool.cell(directive) + "\t" + outcome;
            boolean agreed = agrees(file, directive, outcome);
            if (!agreed) {
                disagreements.add(row);
            }
            if (earlier || !agreed) {
                rows.add(row);
            }
        }
        disagreements.forEach(System.out::println);
        ExternalTool.record(CASES, rows);

        assertThat(disagreements).isEmpty();
    }

    @Test
    @EnabledIfEnvironmentVariable(named = "XMLTOOLS", matches = ".+")
    void appliesThePatchesThatAiprofWrites() throws IOException, InterruptedException {
        SingleEditGenerator generator = new SingleEditGenerator(seed);
        List<String> failures = new ArrayList<>();
        for (int tried = 0; tried < count; ) {
            SingleEdit edit = generator.next();
            Resource before = SingleEdit.resource(edit.seed());
            Resource after = ResourceReader.read(InputFile.inMemory(edit.fileName(), edit.text()));
            if (!isSound(after) || after.status() != Resource.Status.READ) {
                continue;
            }
            boolean forced = random.nextBoolean();
            String directives = (forced ? PatchWriter.between(before, after) : PatchWriter.namingTarget(before, after))
                    .directives();
            if (!directives.isEmpty()) {
                tried++;
                if (patched(edit.seed(), directives, forced)
                        .map(document -> ProfileExtractor.read(edit.resourceName(), document))
                        .filter(result -> isSound(result)
                                && FieldTreeDiffer.of(result, after).isEmpty())
                        .isEmpty()) {
                    failures.add(edit + "\t" + ExternalTool.cell(directives));
                }
            }
        }
        failures.forEach(System.out::println);

        assertThat(failures).isEmpty();
    }

    /** A patch that XmlTools aborts has an error, and one without an error gives XmlTools' result. */
    private static boolean agrees(String file, String directive, String outcome) {
        Patch patch = Patch.read(SourceFile.ofText("patch", PatchWriter.HEADER + directive));
        Patcher.Result result = Patcher.apply(
                SingleEdit.resource(file),
                SingleEdit.read(file),
                Patcher.Target.GAME,
                List.of(patch),
                new PatchBudget());
        List<ReadProblem> errors = Stream.concat(patch.problems().stream(), result.problems().stream())
                .filter(problem -> problem.kind().breaksImport())
                .toList();
        if (errors.isEmpty()) {
            return outcome.equals(checksum(result.document()));
        }
        return outcome.equals(FAILS)
                || errors.stream().noneMatch(error -> error.consequence().startsWith("XmlTools stops"));
    }

    private String directive(SingleEdit site) {
        String[] steps = site.element().split("/");
        String tag = steps[steps.length - 1].split("\\[")[0];
        String xpath = any(List.of(
                "/Oni/" + site.element(), "/Oni/" + site.element(), "//" + tag, "//" + tag + "[1]", "//No" + tag));
        String selector = random.nextInt(4) == 0 ? "ElementName \"" + tag + "\"" : "XPathExpression \"" + xpath + "\"";
        String operation = any(List.of(
                "--add-values -n %s",
                "--remove-values -c %s",
                "--replace-value -c %s -n %s",
                "--replace-all-values -n %s",
                "--replace-all-values --new-val=%s",
                "--replace-all-values -n %s --positions %s",
                "-u -d %s",
                "-i"));
        return switch (random.nextInt(8)) {
            case 0 -> "@REMOVE_NODES " + selector + "\n";
            case 1 -> "@ADD_INSIDE_NODES " + selector + "\n<xml>\n<" + tag + ">1</" + tag + ">\n</xml>\n";
            default ->
                "@COMMAND Options \"" + operation.formatted(any(VALUES), any(VALUES))
                        + (random.nextInt(4) == 0 ? " -e " + tag : " -x '" + xpath + "'") + "\"\n";
        };
    }

    /** Empty where XmlTools aborts. The installer forces the target, and a patch that is run by hand names it. */
    private Optional<XmlDocument> patched(String file, String directives, boolean forced)
            throws IOException, InterruptedException {
        Path source = TestData.ROOT.resolve(file);
        Path target = Files.write(folder.resolve(source.getFileName()), Files.readAllBytes(source));
        Path patch = Files.writeString(folder.resolve("one.oni-patch"), PatchWriter.HEADER + directives);
        ExternalTool.Outcome run = forced
                ? XMLTOOLS.run(
                        folder, "-p", patch.toString(), "--no-backups", "--force-target-files", target.toString())
                : XMLTOOLS.run(folder, "-p", patch.toString(), "--no-backups");
        return run.succeeded()
                ? Optional.of(XmlReader.read(target.toString(), Files.readAllBytes(target), tag -> true))
                : Optional.empty();
    }

    private static boolean isSound(Resource resource) {
        return resource.problems().stream().noneMatch(problem -> problem.kind().breaksImport());
    }

    private static String checksum(XmlDocument document) {
        StringBuilder content = new StringBuilder();
        document.roots().forEach(root -> append(root, content));
        return Long.toString(ExternalTool.checksumOf(content.toString().getBytes(StandardCharsets.UTF_8)));
    }

    private static void append(SourceElement element, StringBuilder content) {
        content.append('<').append(element.name());
        element.attributes().forEach(attribute -> content.append(' ').append(attribute.value()));
        content.append('>').append(element.text());
        element.children().forEach(child -> append(child, content));
        content.append("</>");
    }

    private <T> T any(List<T> choices) {
        return choices.get(random.nextInt(choices.size()));
    }
}
