package aiprof.model.schema;

import static org.assertj.core.api.Assertions.assertThat;

import aiprof.model.profile.ProfileKind;
import aiprof.model.testing.Generated;
import aiprof.model.testing.TestData;
import aiprof.model.workspace.Workspace;
import aiprof.model.workspace.WorkspaceEntry;
import java.io.IOException;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import javax.xml.transform.stream.StreamSource;
import javax.xml.validation.Schema;
import javax.xml.validation.SchemaFactory;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;
import org.xml.sax.SAXException;

class XsdsTest {
    private static final Map<String, Schema> COMPILED = new HashMap<>();

    @BeforeAll
    static void schemasAreCurrent() throws IOException {
        for (Map.Entry<String, String> file : Xsds.byFileName().entrySet()) {
            Generated.assertCurrent("schemas/" + file.getKey(), file.getValue());
        }
    }

    @Test
    void acceptEverySampleExport() {
        for (WorkspaceEntry entry : Workspace.load(
                        List.of(TestData.GAME_XML, TestData.LEVEL.resolve("xml"), TestData.VERDICTS.resolve("base")),
                        List.of())
                .modEntries()) {
            Path file = Path.of(entry.input().path());
            assertThat(faultIn(file, Xsds.ANY_KIND)).as(file.toString()).isEmpty();
            assertThat(faultIn(file, entry.resource().instances().get(0).kind() + ".xsd"))
                    .as(file.toString())
                    .isEmpty();
        }
    }

    @Test
    void acceptEveryBuiltInArenaAndPartner() {
        for (ProfileKind kind :
                Arrays.stream(ProfileKind.values()).filter(ProfileKind::isOwn).toList()) {
            Path folder = TestData.REPOSITORY
                    .resolve("model/src/main/resources")
                    .resolve(kind.model().getPackageName().replace('.', '/'));
            assertThat(TestData.filesUnder(folder))
                    .isNotEmpty()
                    .allSatisfy(file ->
                            assertThat(faultIn(file, Xsds.ownFileName(kind))).isEmpty());
        }
    }

    @ParameterizedTest
    @ValueSource(
            strings = {
                "m001", "m007", "m009", "m013", "m017", "m035", "m053", "m056", "m064", "m066", "m096", "m113", "m115"
            })
    void rejectMistakes(String folder) {
        assertThat(faultIn(
                        TestData.filesUnder(TestData.VERDICTS.resolve(folder)).get(0), Xsds.ANY_KIND))
                .startsWith("cvc-");
    }

    private static String faultIn(Path file, String schema) {
        try {
            if (!COMPILED.containsKey(schema)) {
                COMPILED.put(
                        schema,
                        SchemaFactory.newDefaultInstance()
                                .newSchema(TestData.REPOSITORY
                                        .resolve("schemas")
                                        .resolve(schema)
                                        .toFile()));
            }
            COMPILED.get(schema).newValidator().validate(new StreamSource(file.toFile()));
            return "";
        } catch (SAXException | IOException e) {
            return e.getMessage();
        }
    }
}
