package aiprof.simulator.mind.player;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import aiprof.model.profile.game.AttackType;
import aiprof.model.source.UsageException;
import aiprof.model.workspace.names.FieldAssignment;
import aiprof.simulator.setup.CompiledFighter;
import aiprof.simulator.setup.FightSettings;
import aiprof.simulator.setup.Fighter;
import aiprof.simulator.setup.FighterResolver;
import aiprof.simulator.setup.Matchup;
import aiprof.simulator.setup.PlayerFighterFactory;
import aiprof.simulator.world.Body;
import aiprof.simulator.world.BodyActivity;
import aiprof.simulator.world.Fight;
import aiprof.simulator.world.FightListener;
import aiprof.simulator.world.FiredShot;
import java.util.EnumSet;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/** One-note strategies and restricted play. */
class PlayerStrategyTest {
    private static final FighterResolver GAME = Bout.GAME;
    private static final FightSettings USUAL = FightSettings.usual(1);

    @Test
    void theStrategiesAreThoseThatTheClassTheGunAndTheEnemyAllow() {
        assertThat(strategies("player:regular", "guard_pistol"))
                .contains("P", "PPP:close", "KD:far", "R_K", "P_Front", "getup", "counter")
                .doesNotContain("PPK", "K_Front", "R_K:far", "GETUP_KF", "retreat", "outrange");
        assertThat(strategies("player:regular,class=dock_brawler", "guard_pistol"))
                .contains("PPK", "K_Front", "CS_P");
        assertThat(strategies("player:regular,weapon=dk_pistol", "guard_pistol"))
                .contains("retreat", "outrange");
        assertThat(strategies("player:regular,weapon=dk_pistol", "sniper_plasma"))
                .contains("retreat")
                .doesNotContain("outrange");
        assertThat(strategies("player:regular", "brawler", "CantTouchThis=1"))
                .contains("P")
                .doesNotContain("P_Front");
    }

    @Test
    void everyRepeatedMoveIsReallyPlayedAndItsNameReadsBack() {
        Fighter player = GAME.fighter("player:veteran,class=default");
        for (PlayerStrategy strategy : PlayerFighterFactory.strategies(player, GAME.side("brawler"), USUAL)) {
            assertThat(PlayerStrategy.parse(strategy.text())).isEqualTo(strategy);
            if (strategy.move() != null && strategy.spacing() == PlayerStrategy.Spacing.USUAL) {
                Bout bout = new Bout(player.only(strategy).name());
                bout.enemy("default", 40, 0, "Health=5000", "BlockSkill/Single=0");

                bout.beginUnaided().play(900);

                assertThat(bout.moves())
                        .as(strategy.text())
                        .contains(strategy.move().name());
            }
        }
    }

    @Test
    void theSpacingSetsTheDistanceAtWhichAMoveStarts() {
        List<Double> distances = Stream.of("K:close", "K", "K:far")
                .map(only -> {
                    Bout bout = new Bout("player:regular,only=" + only, "SpacingError=0");
                    Body enemy = bout.enemy("guard_unarmed", 60, 0);
                    bout.beginUnaided();
                    while (bout.moves().isEmpty() && bout.fight.frame() < 300) {
                        bout.play(1);
                    }
                    return bout.body.distanceTo(enemy);
                })
                .toList();

        assertThat(distances.get(1)).isBetween(distances.get(0) + 2, distances.get(2) - 2);
    }

    @Test
    void getupStrikesOnlyOnceTheEnemyRisesAndFloorsItAgain() {
        Bout bout = new Bout("player:regular,only=getup");
        Body enemy = bout.enemy("guard_unarmed", 30, 0, "Health=500");
        Set<BodyActivity> struckWhile = EnumSet.noneOf(BodyActivity.class);
        bout.beginUnaided();
        while (bout.blows() < 4 && bout.fight.frame() < 2000) {
            BodyActivity before = enemy.activity();
            long hits = bout.blows();
            if (bout.play(1).blows() > hits && hits > 0) {
                struckWhile.add(before);
            }
        }

        assertThat(struckWhile).containsExactly(BodyActivity.GETTING_UP);
    }

    @Test
    void counterNeverStrikesFirst() {
        Bout bout = new Bout("player:regular,only=counter");
        Body enemy = bout.enemy("guard_unarmed", 12, 0);
        assertThat(bout.beginUnaided().play(200).moves()).isEmpty();

        bout.movesOf(enemy).attack(AttackType.K);

        assertThat(bout.play(45).moves()).startsWith("P");
        assertThat(Bout.lost(bout.body)).isZero();
    }

    @ParameterizedTest
    @CsvSource({"retreat, 100, 200", "outrange, 20, 70"})
    void aShooterBacksAwayForEverOrUntilItIsOutOfRange(String only, double least, double most) {
        Bout bout = new Bout("player:regular,weapon=dk_pistol,only=" + only);
        Body enemy = bout.enemy("guard_pistol", 60, 0, "MaxShootingDistance=100", "Health=5000");

        bout.beginUnaided().play(200);

        assertThat(-bout.body.z()).isBetween(least, most);
        assertThat(bout.body.distanceTo(enemy)).isGreaterThan(100);
        assertThat(Bout.lost(enemy)).isPositive();
    }

    @ParameterizedTest
    @CsvSource({"block, blocked", "throw, P_Front", "dodge, Roll.*", "shoot, fired"})
    void whatIsForbiddenIsNeverDone(String restriction, String deed) {
        assertThat(deeds("player:regular,weapon=dk_pistol")).anyMatch(done -> done.matches(deed));
        assertThat(deeds("player:regular,weapon=dk_pistol,never=" + restriction))
                .isNotEmpty()
                .noneMatch(done -> done.matches(deed));
    }

    @ParameterizedTest
    @CsvSource(
            delimiter = '|',
            quoteCharacter = '"',
            value = {
                "player:regular,only=getupp | Did you mean getup?",
                "player:regular,only=PPK | no move for only=PPK. Its moves are P, PP,",
                "player:regular,only=retreat | needs a gun",
                "player:regular,never=jump | never takes block, throw, dodge or shoot",
                "player:regular,only=P_Front,never=throw | contradict",
                "player:regular,only=P,only=K | only is given twice",
                "player:chaser,never=block | is not the player",
                "brawler,only=P | is not the player"
            })
    void whatCannotBePlayedIsRefused(String name, String message) {
        assertThatThrownBy(() -> CompiledFighter.of(GAME.fighter(name), USUAL))
                .isInstanceOf(UsageException.class)
                .hasMessageContaining(message);
    }

    /** What a player who soon runs dry does in a few duels with a boss. */
    private static Set<String> deeds(String player) {
        Set<String> deeds = new HashSet<>();
        Fight fight = Matchup.compile(
                        GAME.side(player, List.of(FieldAssignment.parse("SpareLoads=0"))),
                        GAME.side("boss_unarmed"),
                        USUAL)
                .newFight(new FightListener() {
                    @Override
                    public void moveStarted(int frame, int fighter, String move) {
                        note(fighter, move);
                    }

                    @Override
                    public void blowBlocked(int frame, int attacker, int victim) {
                        note(victim, "blocked");
                    }

                    @Override
                    public void shotFired(int frame, FiredShot shot) {
                        note(0, "fired");
                    }

                    private void note(int fighter, String deed) {
                        if (fighter == 0) {
                            deeds.add(deed);
                        }
                    }
                });
        IntStream.range(0, 6).forEach(fight::run);
        return deeds;
    }

    private static List<String> strategies(String player, String enemy, String... changes) {
        List<Fighter> enemies =
                GAME.side(enemy, Stream.of(changes).map(FieldAssignment::parse).toList());
        return PlayerFighterFactory.strategies(GAME.fighter(player), enemies, USUAL).stream()
                .map(PlayerStrategy::text)
                .toList();
    }
}
