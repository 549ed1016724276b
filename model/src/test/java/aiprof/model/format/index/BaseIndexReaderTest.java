package aiprof.model.format.index;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import aiprof.model.format.xml.XmlExporter;
import aiprof.model.profile.Resource;
import aiprof.model.testing.Workspaces;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.regex.Pattern;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class BaseIndexReaderTest {
    @TempDir
    Path folder;

    @Test
    void valuesComeBackAsTheyWent() throws IOException {
        Map<String, Resource> game = new HashMap<>();
        Workspaces.game().resources().forEach(resource -> game.put(resource.name(), resource));
        List<BaseIndexReader.Item> items = read(index(true).replace("\n", "\r\n"));
        assertThat(items).hasSameSizeAs(game.keySet()).allSatisfy(item -> {
            Resource stored = item.resource();
            assertThat(item.outline()).isFalse();
            assertThat(stored.problems()).isEmpty();
            assertThat(withoutPartIds(stored)).isEqualTo(withoutPartIds(Objects.requireNonNull(game.get(item.name()))));
        });
    }

    @Test
    void aPlainIndexHoldsOnlyNamesAndIds() {
        String index = index(false);
        assertThat(index)
                .startsWith("aiprof-index 1 names levels\n")
                .contains("\n0 ONCCdock_guard\n0 ", "\n1 BINACJBOCharacter\n");
        assertThat(Pattern.compile("<(\\w+)>[^<\\s]").matcher(index).results().map(tag -> tag.group(1)))
                .containsOnly(
                        "Name",
                        "Class",
                        "Weapon",
                        "CharacterClass",
                        "CombatId",
                        "MeleeId",
                        "PatrolPathId",
                        "NeutralId",
                        "ParentCollection",
                        "Link");
    }

    @Test
    void whatIsNoWholeIndexIsRefused() {
        String index = index(false);
        assertThatThrownBy(() -> read(index.substring(0, index.indexOf("0 TRAM"))))
                .hasMessageContaining("cut short");
        assertThatThrownBy(() -> read(index.replace("0 TRAMDOCKrun\n", "<<<<<<< HEAD\n")))
                .hasMessageContaining("<<<<<<< HEAD");
        assertThatThrownBy(() -> read(index.replace("index 1", "index 2"))).hasMessageContaining("Update aiprof");
        assertThatThrownBy(() -> read("hello")).hasMessageContaining("cannot be a base game");
    }

    private static String withoutPartIds(Resource resource) {
        return XmlExporter.document(resource.instances()).replaceAll("( id=\"|>#)\\d+", "$1");
    }

    private static String index(boolean values) {
        BaseIndexWriter writer = new BaseIndexWriter(values);
        Workspaces.game().modEntries().forEach(entry -> writer.add(entry.name(), entry.level(), entry::resource));
        return writer.text();
    }

    private List<BaseIndexReader.Item> read(String text) throws IOException {
        return BaseIndexReader.read(Files.writeString(folder.resolve("game.index"), text));
    }
}
