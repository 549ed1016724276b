package aiprof.simulator.roster;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import aiprof.model.address.Assignment;
import aiprof.model.profile.partner.Partner;
import aiprof.model.source.Tables;
import aiprof.model.testing.Workspaces;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class SparringTest {
    private static final String COLLECTOR = """
    <Partner><Version>1</Version><Class>dock_boss</Class>
      <Weapons><Weapon Name="dk_plasma"/><Weapon Name="dk_pistol"/></Weapons>
      <Actions><Action><Do>Wait</Do></Action></Actions></Partner>""";

    private final Roster roster = new Roster(Workspaces.overGame("collector.xml", COLLECTOR));

    @Test
    void aModsPartnerHasItsClassAndStartsWithItsBestWeapon() {
        Fighter fighter = roster.fighter("player:collector");
        assertThat(fighter.characterClass().displayName()).isEqualTo("dock_boss");
        assertThat(fighter.weapon().orElseThrow().displayName()).isEqualTo("dk_pistol");
    }

    @Test
    void aFileIsAFighter(@TempDir Path folder) throws IOException {
        Path file = Files.writeString(folder.resolve("my rookie.xml"), Tables.text(Partner.class, "novice.xml"));
        assertThat(roster.fighter(file.toString()).partner().orElseThrow().displayName())
                .isEqualTo("my rookie");
        Files.writeString(file, COLLECTOR.replace("Wait", "Dance"));
        assertThatThrownBy(() -> new Roster(Workspaces.of()).fighter(file.toString()))
                .hasMessageContaining("my rookie.xml:3")
                .hasMessageContaining("'Dance'");
    }

    @ParameterizedTest
    @CsvSource(
            delimiter = '|',
            value = {
                "player:regular | guard_pistol | true",
                "player:regular | brawler | false",
                "player:regular,weapon=none | guard_pistol | false",
                "player:regular,weapon=default | brawler | true",
                "player:soldier | brawler | true",
                "player:villager | guard_pistol | false"
            })
    void theBuiltInGunIsCarriedAsTheFileSaysUnlessAWeaponIsChosen(String partner, String enemy, boolean armed) {
        assertThat(roster.fighter(partner).against(roster.side(enemy)).weapon().isPresent())
                .isEqualTo(armed);
    }

    @Test
    void whatCannotApplyIsRefused() {
        assertThatThrownBy(() -> roster.fighter("player:vetran"))
                .hasMessageContaining("Did you mean veteran?")
                .hasMessageContaining("collector");
        assertThatThrownBy(() -> roster.fighter("player:veteran,melee=10"))
                .hasMessageContaining("no melee or combat profile");
        assertThatThrownBy(() -> roster.side("player:veteran", List.of(Assignment.parse("ThinkInterval=0"))))
                .hasMessageContaining("from 1 to 600");
        assertThatThrownBy(() -> roster.side("player:veteran", List.of(Assignment.parse("PredictAmount=0"))))
                .hasMessageContaining("sparring partner");
    }
}
