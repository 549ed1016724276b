package aiprof.validators.rules;

import static org.assertj.core.api.Assertions.assertThat;

import aiprof.model.testing.TestData;
import aiprof.model.workspace.Workspace;
import aiprof.model.workspace.input.InputFile;
import aiprof.validators.finding.Finding;
import aiprof.validators.finding.ValidationReport;
import aiprof.validators.runner.Validator;
import aiprof.validators.testing.Mod;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

/** The rules that go by the names, folders and number of a mod's files. */
class WholeResourceRulesTest {
    private static final String VARIANTS = "<Oni><ONVL id=\"0\"><Variants /></ONVL></Oni>";
    private static final String SET =
            "<Oni><TRAC id=\"0\"><ParentCollection>%s</ParentCollection><Animations /></TRAC></Oni>";
    private static final String PARTICLE = "<Particle><Options><Lifetime>1</Lifetime></Options></Particle>";

    private Mod game;
    private Mod mod;

    @BeforeEach
    void plant(@TempDir Path folder) {
        game = new Mod(folder.resolve("game"));
        mod = new Mod(folder.resolve("level3 final draft/mod"));
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            ONVLlist - Copy.xml           | leaves 'ONVLlist' as it is
            ONVLlist copy 2.xml           | leaves 'ONVLlist' as it is
            ONVLlist(1).xml               | leaves 'ONVLlist' as it is
            ONVLlist.xml.xml              | leaves 'ONVLlist' as it is
            ONVLList.xml                  | leaves 'ONVLlist' as it is
            onvllist.xml                  | leaves 'ONVLlist' as it is
            level1Final/ONVLlist.xml      | not a part of level 1.
            level12_Final_old/ONVLnew.xml | not a part of level 12.
            """)
    void aSlipInANameOrAFolderIsNamed(String path, String words) {
        game.write("level0_Final/ONVLlist.xml", VARIANTS);
        mod.write(path, VARIANTS);

        assertThat(messages(mod.check(game.folder()), "misnamed-resource"))
                .singleElement()
                .asString()
                .contains(words);
    }

    /** The mod itself lies in a folder that is nearly a level's. */
    @ParameterizedTest
    @ValueSource(
            strings = {
                "ONVLlist.xml",
                "ONVLlist two.xml",
                "level1_Final/ONVLnew.xml",
                "level1_Final/level1 final takes/ONVLnew.xml",
                "level1_finalists/ONVLnew.xml"
            })
    void aNameThatMayBeMeantIsLeftAlone(String path) {
        game.write("level0_Final/ONVLlist.xml", VARIANTS);
        mod.write(path, VARIANTS);

        assertThat(mod.found("misnamed-resource", game.folder())).isEmpty();
    }

    @ParameterizedTest
    @CsvSource({"level0_Final,Character,1", "level1_Final,Character,0", "level0_Final,Combat,0"})
    void aLevelsObjectsDoNotBelongInLevel0(String folder, String list, int findings) {
        String name = "BINACJBO" + list + ".xml";
        Path sample = list.equals("Combat") ? TestData.level0(name) : TestData.GAME_XML.resolve("level1_Final/" + name);
        mod.write(folder + "/" + name, TestData.read(sample));

        assertThat(mod.found("misnamed-resource")).hasSize(findings);
    }

    @Test
    void aReplacedSetNeedsJustItsOwnChildrenInTheGame() {
        plantSets();
        mod.write("TRACparent.xml", SET.formatted(""));
        assertThat(messages(mod.check(game.folder()), "missing-child-set"))
                .singleElement()
                .asString()
                .contains("TRACparent without TRACdaughter and TRACson, whose");

        mod.write("TRACson.xml", SET.formatted("TRACparent"));
        mod.write("TRACdaughter.xml", SET.formatted("TRACparent"));
        assertThat(mod.found("missing-child-set", game.folder())).isEmpty();
    }

    @Test
    void childrenInAnotherPackageMayNotBeInstalled() {
        plantSets();
        for (String pack : List.of("20001Parent", "20002Children")) {
            mod.write(pack + "/Mod_Info.cfg", "AEInstallVersion -> 2.0\nNameOfMod -> " + pack + "\n");
        }
        mod.write("20001Parent/oni/level0_Final/TRACparent.xml", SET.formatted(""));
        mod.write("20001Parent/oni/level0_Final/TRACson.xml", SET.formatted("TRACparent"));
        mod.write("20002Children/oni/level0_Final/TRACdaughter.xml", SET.formatted("TRACparent"));

        assertThat(messages(mod.check(game.folder()), "missing-child-set"))
                .singleElement()
                .asString()
                .contains("without TRACdaughter, whose");
    }

    @Test
    void aSetThatTheGameLacksOrThatIsTheGamesOwnReplacesNothing() {
        plantSets();
        game.write("level0_Final/TRACorphan.xml", SET.formatted("TRACnew"));
        mod.write("TRACnew.xml", SET.formatted(""));

        assertThat(mod.found("missing-child-set", game.folder())).isEmpty();
        assertThat(new Mod(game.folder().resolve("level0_Final/TRACparent.xml"))
                        .found("missing-child-set", game.folder()))
                .isEmpty();
    }

    @Test
    void aLinkToTheGamesSetReplacesIt() throws IOException {
        plantSets();
        Path link = mod.write("TRACparent.xml", "");
        Files.delete(link);
        Files.createLink(link, game.folder().resolve("level0_Final/TRACparent.xml"));

        assertThat(mod.found("missing-child-set", game.folder())).hasSize(1);
    }

    /** The game has 2,046 classes in level 0, and one in level 2. */
    @ParameterizedTest
    @CsvSource({"1,2,", "1,3,Remove 1", "2,2,Remove 1", "2,4,Remove 3"})
    void aLevelHasRoomFor2048ParticleClassesWithThoseOfLevel0(int level, int added, String help) {
        List<InputFile> base = new ArrayList<>(particles(0, "shared", 2046));
        base.addAll(particles(2, "local", 1));

        assertThat(Validator.check(Workspace.of(particles(level, "new", added), base))
                        .findings())
                .filteredOn(finding -> finding.rule().equals("too-many-particle-classes"))
                .map(finding -> finding.help().replaceFirst(",.*", ""))
                .isEqualTo(Stream.ofNullable(help).toList());
    }

    private static List<InputFile> particles(int level, String name, int count) {
        return IntStream.range(0, count)
                .mapToObj(i -> InputFile.inMemory("level" + level + "_Final/BINA3RAP" + name + i + ".xml", PARTICLE))
                .toList();
    }

    private void plantSets() {
        Map.of("parent", "", "son", "TRACparent", "daughter", "TRACparent", "aunt", "", "cousin", "TRACaunt")
                .forEach((name, parent) -> game.write("level0_Final/TRAC" + name + ".xml", SET.formatted(parent)));
    }

    private static List<String> messages(ValidationReport report, String rule) {
        return report.findings().stream()
                .filter(finding -> finding.rule().equals(rule))
                .map(Finding::message)
                .toList();
    }
}
