package aiprof.simulator.setup;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import aiprof.model.testing.TestData;
import aiprof.model.testing.Workspaces;
import aiprof.model.workspace.Workspace;
import aiprof.model.workspace.names.FieldAssignment;
import aiprof.simulator.mind.player.PlayStyle;
import aiprof.simulator.mind.player.PlayerRestriction;
import aiprof.simulator.mind.player.PlayerStrategy;
import aiprof.simulator.world.Fight;
import aiprof.simulator.world.FightListener;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/** Whose character the player plays. */
class PlayerFighterFactoryTest {
    private static final FighterResolver GAME =
            new FighterResolver(Workspace.load(List.of(TestData.LEVEL.resolve("xml")), List.of(TestData.GAME_XML)));

    @ParameterizedTest
    @CsvSource(
            delimiter = '|',
            value = {
                "player:regular | brawler | 200",
                "player:regular | quay_guard | 80",
                "player:regular,level=1 | quay_guard | 200",
                "player:regular,as=brawler | quay_guard | 120",
                "player:regular,class=dock_boss | brawler | 370",
                "player:regular,class=default | quay_guard | 200",
                "player:chaser | brawler | 100"
            })
    void itIsThePlayerOfTheEnemysLevelUnlessAnotherIsChosen(String player, String enemy, int health) {
        Fighter fighter = GAME.sides(List.of(enemy, player), List.of(List.of(), List.of()))
                .get(1)
                .get(0);

        assertThat(compiled(fighter).combatant().physique().traits().health()).isEqualTo(health);
    }

    @Test
    void itHasItsCharactersWeaponAndAmmunitionAndTheFilesForAnotherGun() {
        assertThat(compiled(GAME.fighter("player:regular,as=guard_charger"))
                        .partner()
                        .orElseThrow()
                        .loadout()
                        .clips())
                .isEqualTo(2);
        assertThat(compiled(GAME.fighter("player:regular,as=guard_charger,weapon=dk_launcher"))
                        .partner()
                        .orElseThrow()
                        .loadout()
                        .clips())
                .isEqualTo(5);
    }

    @ParameterizedTest
    @CsvSource(
            delimiter = '|',
            value = {
                "<CHAR><Name>other</Name></CHAR> | no IsPlayer character",
                "<CHAR><Flags>IsPlayer</Flags><Class>konoko</Class><Name>hero</Name></CHAR> | the class of 'hero' was not supplied"
            },
            quoteCharacter = '"')
    void withoutOneItIsTheBuiltInPlayerAndSaysWhy(String character, String reason) {
        Fighter player = new FighterResolver(Workspaces.of("c.xml", character)).fighter("player:novice");

        assertThat(player.characterClass().health().get()).isEqualTo(200);
        assertThat(player.notes()).singleElement().asString().contains(reason, "invented");
    }

    @Test
    void aLevelWithoutAPlayerIsRefusedWithTheChoices() {
        assertThatThrownBy(() -> GAME.fighter("player:regular,level=7")).hasMessageContaining("Choose level 1 or 2.");
        assertThatThrownBy(() -> GAME.fighter("player:regular,level=1,class=default"))
                .hasMessageContaining("Leave one out");
    }

    @Test
    void aSetValueReachesTheSkillsAndKeepsTheStrategy() {
        Fighter player = GAME.side(
                        "player:regular,only=KD,never=block,never=dodge", List.of(FieldAssignment.parse("AimError=1")))
                .get(0);

        assertThat(player.partner().orElseThrow().shooting().aimError().get()).isEqualTo(1);
        assertThat(player.style())
                .isEqualTo(new PlayStyle(
                        Optional.of(PlayerStrategy.parse("KD")),
                        Set.of(PlayerRestriction.BLOCK, PlayerRestriction.DODGE)));
    }

    @Test
    void aCopyOfTheFirstReleasesStandInStaysAPartnerWithABodyOfItsOwn() {
        Fighter rookie =
                GAME.fighter(TestData.FIRST_RELEASE.resolve("rookie.xml").toString());
        Fight fight = Matchup.compile(List.of(rookie), GAME.side("guard_pistol"), FightSettings.usual(1))
                .newFight(FightListener.NONE);

        fight.run(0);

        assertThat(rookie.isPlayer()).isFalse();
        assertThat(fight.body(0).healthAndShields().maxHealth()).isEqualTo(100);
        assertThat(fight.body(1).healthAndShields().lost()).isPositive();
    }

    private static CompiledFighter compiled(Fighter fighter) {
        return CompiledFighter.of(fighter, FightSettings.usual(1));
    }
}
