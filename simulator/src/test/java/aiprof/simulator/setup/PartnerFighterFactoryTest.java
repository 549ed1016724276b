package aiprof.simulator.setup;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import aiprof.model.profile.partner.SparringPartner;
import aiprof.model.source.TsvResourceReader;
import aiprof.model.testing.Workspaces;
import aiprof.model.workspace.names.FieldAssignment;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class PartnerFighterFactoryTest {
    private static final String COLLECTOR = """
    <Partner><Version>1</Version><Class>dock_boss</Class>
      <Weapons><Weapon Name="dk_plasma"/><Weapon Name="dk_pistol"/></Weapons>
      <Actions><Action><Do>Wait</Do></Action></Actions></Partner>""";

    private final FighterResolver resolver = new FighterResolver(Workspaces.overGame("collector.xml", COLLECTOR));

    @Test
    void aModsPartnerHasItsClassAndStartsWithItsBestWeapon() {
        Fighter fighter = resolver.fighter("player:collector");
        assertThat(fighter.characterClass().displayName()).isEqualTo("dock_boss");
        assertThat(fighter.weapon().orElseThrow().displayName()).isEqualTo("dk_pistol");
    }

    @Test
    void aFileIsAFighter(@TempDir Path folder) throws IOException {
        Path file = Files.writeString(
                folder.resolve("my rookie.xml"), TsvResourceReader.text(SparringPartner.class, "novice.xml"));
        assertThat(resolver.fighter(file.toString()).partner().orElseThrow().displayName())
                .isEqualTo("my rookie");
        Files.writeString(file, COLLECTOR.replace("Wait", "Dance"));
        assertThatThrownBy(() -> new FighterResolver(Workspaces.of()).fighter(file.toString()))
                .hasMessageContaining("my rookie.xml:3")
                .hasMessageContaining("'Dance'");
    }

    @ParameterizedTest
    @CsvSource(
            delimiter = '|',
            value = {
                "player:regular,class=default | guard_pistol | true",
                "player:regular,class=default | brawler | false",
                "player:regular | guard_pistol | false",
                "player:regular,class=default,weapon=none | guard_pistol | false",
                "player:regular,weapon=default | brawler | true",
                "player:soldier | brawler | true",
                "player:villager | guard_pistol | false"
            })
    void theBuiltInGunIsCarriedAsTheFileSaysUnlessAWeaponIsChosen(String partner, String enemy, boolean armed) {
        assertThat(resolver.fighter(partner)
                        .against(resolver.side(enemy))
                        .weapon()
                        .isPresent())
                .isEqualTo(armed);
    }

    @Test
    void whatCannotApplyIsRefused() {
        assertThatThrownBy(() -> resolver.fighter("player:vetran"))
                .hasMessageContaining("Did you mean veteran?")
                .hasMessageContaining("collector");
        assertThatThrownBy(() -> resolver.fighter("player:veteran,melee=10"))
                .hasMessageContaining("no melee or combat profile");
        assertThatThrownBy(() -> resolver.side("player:veteran", List.of(FieldAssignment.parse("ThinkInterval=0"))))
                .hasMessageContaining("from 1 to 600");
        assertThatThrownBy(() -> resolver.side("player:veteran", List.of(FieldAssignment.parse("PredictAmount=0"))))
                .hasMessageContaining("sparring partner");
    }
}
