package aiprof.simulator.setup;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import aiprof.model.profile.ProfileKind;
import aiprof.model.source.UsageException;
import aiprof.model.testing.TestData;
import aiprof.model.testing.Workspaces;
import aiprof.model.workspace.Workspace;
import aiprof.model.workspace.names.FighterArgumentParser;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import net.jqwik.api.Arbitraries;
import net.jqwik.api.Arbitrary;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import net.jqwik.api.Provide;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class FighterResolverTest {
    private final FighterResolver resolver = new FighterResolver(Workspaces.game());

    @Test
    void aCharacterBringsAllItRefersTo() {
        Fighter fighter = resolver.fighter("guard_charger");

        assertThat(names(fighter))
                .containsExactly("dock_guard", "dk_pistol", "Dock_Charge", "DOCK_Guard", "guard_charger");
        assertThat(fighter.notes()).isEmpty();
    }

    @Test
    void letterCaseTellsAClassFromAMeleeProfile() {
        assertThat(resolver.fighter("dock_guard").subject()).isEqualTo(ProfileKind.ONCC);
        assertThat(resolver.fighter("DOCK_Guard").subject()).isEqualTo(ProfileKind.MELE);
        assertThat(resolver.fighter("mele:dock_guard").subject()).isEqualTo(ProfileKind.MELE);
        assertThat(names(resolver.fighter("ONCCdock_guard")))
                .containsExactly("dock_guard", "Dock_Hold", "DOCK_Guard", "default");
    }

    @Test
    void partsAreSwappedByNameOrId() {
        assertThat(names(resolver.fighter("dock_guard,weapon=dk_pistol,melee=11,combat=1")))
                .containsExactly("dock_guard", "dk_pistol", "Dock_Charge", "DOCK_Brawler", "default");
        assertThat(resolver.fighter("guard_pistol,weapon=none").weapon()).isEmpty();
    }

    @Test
    void aSideHasSeveralMembers() {
        assertThat(resolver.side("guard_unarmed,count=3+brawler"))
                .extracting(Fighter::name)
                .containsExactly("guard_unarmed", "guard_unarmed", "guard_unarmed", "brawler");
    }

    @Test
    void aLoneFileDrawsOnItsNeighboursAndThenOnDefaults(@TempDir Path folder) throws IOException {
        Path copy = Files.createDirectory(folder.resolve("c++, v2@home")).resolve("ONCCguard.xml");
        Files.copy(TestData.level0("ONCCdock_guard.xml"), copy);

        assertThat(resolver.fighter(TestData.level0("ONCCdock_guard.xml").toString())
                        .notes())
                .singleElement()
                .asString()
                .contains("it is unarmed");
        assertThat(resolver.fighter(copy.toString()).notes())
                .contains("The melee profile 10 is not in the files given, so the built-in default stands in.");
        assertThat(names(resolver.fighter("guard@" + copy.getParent() + ",weapon=dk_plasma")))
                .startsWith("guard", "dk_plasma");
    }

    @Test
    void aCharacterInALevelFileReachesTheGlobalLevel() {
        Path file = TestData.GAME_XML.resolve("level1_Final/BINACJBOCharacter.xml");

        assertThat(names(resolver.fighter(file + "#brawler"))).startsWith("dock_brawler");
        assertThat(names(resolver.fighter(TestData.GAME.resolve("dat/level1_Final.dat") + "#brawler")))
                .startsWith("dock_brawler");
        assertThatThrownBy(() -> resolver.fighter(file.toString()))
                .hasMessageContainingAll("holds 9 profiles", "sniper_plasma");
    }

    @Test
    void aCharacterWhoseReferencesDangleFightsAsInTheGame() {
        Workspace mod = Workspaces.overGame(
                "typed.xml",
                "<CHAR><Class>dock_guard</Class><Name>lost</Name><Weapon>gone</Weapon><CombatId>77</CombatId><MeleeId>77</MeleeId></CHAR>");

        assertThat(names(new FighterResolver(mod).fighter("lost"))).containsExactly("dock_guard", "default", "lost");
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', quoteCharacter = '"', textBlock = """
            brawlr | Did you mean 'brawler'?
            brawler,wepon=dk_pistol | Write weapon
            brawler,melee=99 | DOCK_Guard
            brawler,count=0 | from 1 to 32
            brawler,count=30+brawler,count=3 | at most 32
            brawler+ | a name is missing
            ONCCgone.xml | does not exist
            brawler@gone | after @ does not exist
            """)
    void aMistakeIsRefusedWithTheWayOut(String text, String advice) {
        assertThatThrownBy(() -> resolver.side(text))
                .isInstanceOf(UsageException.class)
                .hasMessageContaining(advice);
    }

    @Test
    void aNameInTwoCopiesIsAmbiguous() {
        String xml = "<ONCC><Health>5</Health></ONCC>";
        FighterResolver copies = new FighterResolver(
                Workspaces.of("old/ONCCguard.xml", xml, "new/ONCCguard.xml", xml.replace("5", "6")));

        assertThatThrownBy(() -> copies.fighter("guard"))
                .hasMessageContainingAll("old/ONCCguard.xml", "new/ONCCguard.xml");
    }

    @Property(seed = "7", tries = 300)
    void anyTextIsReadOrRefused(@ForAll("sides") String text) {
        try {
            assertThat(FighterArgumentParser.parse(text)).isNotEmpty();
        } catch (UsageException refusal) {
            assertThat(refusal.getMessage()).endsWith(".");
        }
    }

    @Provide
    Arbitrary<String> sides() {
        return Arbitraries.of("guard", "+", ",", "=", "@", "#", "count", "weapon", "3", " ", ".xml", "\0")
                .list()
                .ofMaxSize(8)
                .map(parts -> String.join("", parts));
    }

    private static List<String> names(Fighter fighter) {
        return fighter.pieces().values().stream().map(FighterProfile::name).toList();
    }
}
