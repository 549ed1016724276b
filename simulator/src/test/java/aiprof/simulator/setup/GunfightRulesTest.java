package aiprof.simulator.setup;

import static org.assertj.core.api.Assertions.assertThat;

import aiprof.model.testing.ParticleText;
import aiprof.model.testing.Workspaces;
import aiprof.simulator.run.result.FighterPartNames;
import aiprof.simulator.scene.Diary;
import aiprof.simulator.world.Difficulty;
import aiprof.simulator.world.Fight;
import aiprof.simulator.world.FightListener;
import aiprof.simulator.world.assumption.Assumptions;
import aiprof.simulator.world.senses.StartingAwareness;
import java.util.List;
import java.util.OptionalDouble;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/** Fields whose effect on a whole gunfight the game settles. */
class GunfightRulesTest {
    private static final FighterResolver GAME = new FighterResolver(Workspaces.armoury());

    @Test
    void aShieldOf1IsAShieldOf100() {
        List<Diary.Loss> full = losses("guard_pistol", "CHAR:Shield/Use=100");

        assertThat(losses("guard_pistol", "CHAR:Shield/Use=1")).isEqualTo(full);
        assertThat(losses("guard_pistol", "CHAR:Shield/Use=2")).isNotEqualTo(full);
    }

    @Test
    void cantTouchThisChangesNothingInAPureGunfight() {
        List<Diary.Loss> plain = losses("guard_pistol", "ONCC:CantTouchThis=0");

        assertThat(plain).isNotEmpty().allMatch(loss -> loss.source().isWeapon());
        assertThat(losses("guard_pistol", "ONCC:CantTouchThis=1")).isEqualTo(plain);
    }

    @Test
    void anAiNeverUsesItsHypos() {
        assertThat(losses("guard_pistol", "CHAR:Hypo/Use=5")).isEqualTo(losses("guard_pistol", "CHAR:Hypo/Use=0"));
    }

    @ParameterizedTest
    @CsvSource({"Syndicate, brawler, 94", "TCTF, brawler, 75", "TCTF, player:regular, 94"})
    void hardRoundsTheHealthOfThoseHostileToThePlayer(String team, String enemy, int health) {
        Fighter guard = Edits.apply(GAME.fighter("guard_pistol"), List.of("ONCC:Health=75", "CHAR:Team=" + team));

        assertThat(healthOnHard(List.of(guard), List.of(GAME.fighter(enemy)))).isEqualTo(health);
    }

    @Test
    void thePlayersAllyGetsNoExtraHealth() {
        List<Fighter> allies = List.of(GAME.fighter("guard_pistol"), GAME.fighter("player:regular"));

        assertThat(healthOnHard(allies, List.of(GAME.fighter("brawler")))).isEqualTo(80);
    }

    @Test
    void shotsThatTrailAChargingTargetHaveANegativeLead() {
        var diary = new Diary();
        Fighter sniper = Edits.apply(GAME.fighter("sniper_plasma"), List.of("ONCC:PredictAmount=0"));
        Fight fight = Matchup.compile(List.of(GAME.fighter("guard_charger")), List.of(sniper), FightSettings.usual(1))
                .newFight(diary);
        IntStream.range(0, 10).forEach(fight::run);

        assertThat(diary.measured.stream()
                        .filter(shot -> shot.shooter() == 1 && shot.error() > 5)
                        .map(Diary.Measured::lead))
                .hasSizeGreaterThan(10)
                .allMatch(lead -> lead < 0);
    }

    @Test
    void theReportNamesWhatIsNotPlayedAndAGunThatIsNeverReloaded() {
        var mod = new FighterResolver(
                Workspaces.overGame(ParticleText.files(ParticleText.bullet("dk_pistol_p01", 10, "StopIfSlow 5"))));

        assertThat(FighterPartNames.of(mod.fighter("guard_pistol")).notes())
                .anyMatch(note -> note.contains("not simulated: StopIfSlow in dk_pistol_p01"))
                .anyMatch(note -> note.contains("no ReloadPistol animation"));
        assertThat(GAME.fighter("guard_pistol").reportNotes()).isEmpty();
    }

    @Test
    void aParticleThatIsKnownNotToExistHurtsNobodyAndOneThatMayExistHasAStandIn() {
        String edit = "ONWC:ParticleClass=nowhere";
        Fighter overWholeGame = Edits.apply(GAME.fighter("guard_pistol"), List.of(edit));
        Fighter alone = new FighterResolver(
                        Workspaces.of(
                                "ONWCgun.xml",
                                "<ONWC><Name>gun</Name><Particles><ONWCParticle><ParticleClass>nowhere</ParticleClass></ONWCParticle></Particles></ONWC>"))
                .fighter("default,weapon=gun");

        assertThat(hitsBy(overWholeGame)).isZero();
        assertThat(overWholeGame.reportNotes()).anyMatch(note -> note.matches(".*do not exist.*nowhere."));
        assertThat(hitsBy(alone)).isPositive();
    }

    private static long hitsBy(Fighter shooter) {
        var diary = new Diary();
        Matchup.compile(List.of(shooter), List.of(GAME.fighter("brawler")), FightSettings.usual(1))
                .newFight(diary)
                .run(0);
        return diary.losses.stream().filter(loss -> loss.source().isWeapon()).count();
    }

    @Test
    void theReportNamesAWeaponThatHurtsNobodyAndStratifiedSpeeds() {
        var dud = new FighterResolver(Workspaces.overGame(ParticleText.files(ParticleText.flying("dk_pistol_p01"))));
        var spaced = new FighterResolver(Workspaces.overGame(ParticleText.files(ParticleText.named("dk_pistol_e01")
                .emitter("dk_pistol_p01", 0, "Speed Stratified 900 1200")
                .on("Pulse", "EmitParticles 0 1"))));

        assertThat(dud.fighter("guard_pistol").reportNotes()).anyMatch(note -> note.contains("hurt nobody"));
        assertThat(spaced.fighter("guard_pistol").reportNotes())
                .anyMatch(note -> note.contains("Stratified"))
                .noneMatch(note -> note.contains("hurt nobody"));
    }

    private static int healthOnHard(List<Fighter> sideA, List<Fighter> sideB) {
        var hard = new FightSettings(
                1, OptionalDouble.empty(), Difficulty.HARD, Assumptions.defaults(), StartingAwareness.AWARE);
        return Matchup.compile(sideA, sideB, hard)
                .newFight(FightListener.NONE)
                .body(0)
                .healthAndShields()
                .maxHealth();
    }

    /** Against a sniper with a stunning gun and endless ammunition, who never comes to blows. */
    private static List<Diary.Loss> losses(String name, String change) {
        var diary = new Diary();
        Fighter sniper = Edits.apply(GAME.fighter("sniper_plasma"), List.of("CHAR:Flags=InfiniteAmmo"));
        Fighter subject = Edits.apply(GAME.fighter(name), List.of(change, "CHAR:Flags=InfiniteAmmo"));
        Fight fight = Matchup.compile(List.of(subject), List.of(sniper), FightSettings.usual(1))
                .newFight(diary);
        IntStream.range(0, 6).forEach(fight::run);
        return diary.losses;
    }
}
