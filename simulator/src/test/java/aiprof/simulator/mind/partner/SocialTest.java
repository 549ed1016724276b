package aiprof.simulator.mind.partner;

import static org.assertj.core.api.Assertions.assertThat;

import aiprof.simulator.scene.Diary;
import aiprof.simulator.scene.Scene;
import aiprof.simulator.world.AiEventType;
import aiprof.simulator.world.Body;
import aiprof.simulator.world.BodyActivity;
import aiprof.simulator.world.DamageSource;
import aiprof.simulator.world.Hit;
import aiprof.simulator.world.HitReaction;
import aiprof.simulator.world.gun.GunsAndProjectilesSimulation;
import aiprof.simulator.world.gun.WeaponPowerEstimator;
import aiprof.simulator.world.gun.WeaponSpec;
import aiprof.simulator.world.senses.StartingAwareness;
import aiprof.simulator.world.terrain.Vec2;
import java.util.Collections;
import java.util.List;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/** The bandit and the villager. */
class SocialTest {
    private static final int TOUGH = 100_000;

    @Test
    void aFirstGuessComesFromSideAndKind() {
        Stage stage = Stage.open();
        Body villager = stage.add(0, "player:villager", 0, 0);
        List<Body> others = List.of(
                stage.add(0, "player:villager", 20, 0),
                stage.add(1, "player:bandit", 0, 400),
                stage.add(1, "guard_unarmed", 20, 400),
                stage.add(1, "player:novice", 40, 400));
        stage.begin();
        assertThat(others.stream()
                        .map(other -> Stage.self(villager).perception.of(other).rating()))
                .containsExactly(-6.0, 5.0, -2.0, 0.0);
    }

    @Test
    void aVillagerKeepsThePeaceUntilItIsAttacked() {
        Stage stage = Stage.open();
        Body villager = stage.add(0, "player:villager", 0, 0);
        Body stranger = stage.dummy(1, 100, 0, 20);
        assertThat(stage.begin().play(120).diary.deeds(villager)).containsExactly(AiEventType.SAW);
        Scene.hurt(villager, stranger, DamageSource.BLOW, 1);
        assertThat(stage.play(30).diary.deeds(villager))
                .containsSubsequence(AiEventType.TURNED_AGAINST, AiEventType.ENGAGED, AiEventType.CLOSED_TO_MELEE);
    }

    @ParameterizedTest
    @CsvSource({"40, true", "-40, false"})
    void aVillagerTurnsAgainstWhoeverItSeesAttackAFriend(double z, boolean seen) {
        Stage stage = Stage.open();
        Body villager = stage.add(0, "player:villager", 0, 0);
        Body friend = stage.dummy(0, 100, 0, z);
        Body stranger = stage.dummy(1, 100, 10, z);
        stage.begin();
        Scene.hurt(friend, stranger, DamageSource.BLOW, 1);
        assertThat(stage.play(30).objects(villager, AiEventType.TURNED_AGAINST))
                .isEqualTo(seen ? List.of(stranger) : List.of());
    }

    @Test
    void aVillagerBefriendsWhoeverItSeesAttackAnEnemy() {
        Stage stage = Stage.open();
        Body villager = stage.add(0, "player:villager", 0, 0, "OwnSide=0");
        Body hero = stage.add(0, "player:novice", 0, 80);
        stage.add(1, "player:bandit", 0, 100);
        assertThat(stage.begin().playUntil(villager, AiEventType.BEFRIENDED).objects(villager, AiEventType.BEFRIENDED))
                .containsExactly(hero);
    }

    @ParameterizedTest
    @CsvSource({"1, 0, false", "2, 0, true", "1, 65, true"})
    void aVillagerRetreatsByTheOddsOrByItsWounds(int bandits, int wounds, boolean flees) {
        Stage stage = Stage.open();
        Body villager = stage.add(0, "player:villager", 0, 0, "OddsInterval=1000");
        IntStream.range(0, bandits).forEach(index -> stage.add(1, "player:bandit", 20 * index, 140));
        stage.begin().play(15);
        Scene.hurt(villager, stage.fight.body(1), DamageSource.SHOT, wounds);
        assertThat(stage.play(40).diary.deeds(villager).contains(AiEventType.FLED))
                .isEqualTo(flees);
        assertThat(villager.z() < -3).isEqualTo(flees);
    }

    @ParameterizedTest
    @CsvSource({"100, true", "0, false"})
    void aPartnerRollsClearOfWhoeverHitsItFromBehindByItsChance(int chance, boolean rolls) {
        Stage stage = Stage.open();
        Body regular = stage.add(0, "player:regular", 0, 0, "BreakAwayChance=" + chance);
        Body enemy = stage.dummy(1, 1000, 0, -8);
        stage.begin();
        regular.take(new Hit().by(enemy, DamageSource.BLOW, 1).causing(HitReaction.STUN, 20, 20));
        assertThat(IntStream.range(0, 60)
                        .anyMatch(frame -> stage.play(1).fight.body(0).activity() == BodyActivity.EVADING))
                .isEqualTo(rolls);
    }

    @Test
    void aRetreatWithPausesIsOneRetreat() {
        Stage stage = Stage.open();
        Body villager = stage.add(0, "player:villager", 0, 300, "CallChance=100");
        List<Body> bandits = List.of(stage.add(1, "player:bandit", 0, 400), stage.add(1, "player:bandit", 10, 400));
        stage.begin().playUntil(villager, AiEventType.FLED);
        for (double apart : new double[] {400, 80}) {
            for (Body bandit : bandits) {
                bandit.placeAt(villager.x() + apart, villager.z() + 10 * bandit.index());
                Stage.self(villager).perception.learn(bandit, bandit.x(), bandit.z());
            }
            stage.play(30);
            assertThat(Stage.self(villager).fleeing).isEqualTo(apart < 150);
        }
        assertThat(stage.diary.frames(villager, AiEventType.CALLED_FOR_HELP)).hasSize(1);
    }

    @Test
    void aFleeingVillagerDropsAnItemCallsAndRunsToTheNearestGuard() {
        Stage stage = Stage.open();
        Body villager =
                stage.add(0, "player:villager", 0, 0, "DropChance=100", "CallChance=100", "SeekGuardChance=100");
        stage.dummy(0, 1, -300, 0);
        Body guard = stage.dummy(0, 1, 100, 0);
        stage.add(1, "player:bandit", 0, 100, "Health=400", "Action[Chase]/Score=0");
        stage.begin().playUntil(villager, AiEventType.FLED).play(120);
        assertThat(stage.diary.items).first().isEqualTo("dropped bread");
        assertThat(stage.diary.deeds(villager)).contains(AiEventType.CALLED_FOR_HELP);
        assertThat(stage.objects(villager, AiEventType.RAN_TO_GUARD)).first().isSameAs(guard);
        assertThat(villager.distanceTo(guard)).isLessThan(20);
    }

    @ParameterizedTest
    @CsvSource({
        "0, AnswerFriendChance=100, true",
        "0, AnswerFriendChance=0, false",
        "1, AnswerEnemyChance=100, true",
        "1, AnswerEnemyChance=0, false"
    })
    void callsAreAnsweredByTheSetChances(int side, String chance, boolean answers) {
        Stage stage = new Stage(StartingAwareness.UNAWARE, "");
        Body caller = stage.add(0, "player:villager", 0, 0, "CallChance=100", "SeekGuardChance=0");
        Body hearer = stage.add(side, side == 0 ? "player:villager" : "player:bandit", 250, 0, chance);
        Body attacker = stage.dummy(1, TOUGH, 0, 20);
        stage.begin();
        Scene.hurt(caller, attacker, DamageSource.BLOW, 70);
        stage.playUntil(caller, AiEventType.CALLED_FOR_HELP).play(30);
        assertThat(stage.objects(hearer, AiEventType.ANSWERED)).isEqualTo(answers ? List.of(caller) : List.of());
        assertThat(stage.objects(hearer, AiEventType.TURNED_AGAINST))
                .isEqualTo(side == 0 ? List.of(attacker) : List.of());
    }

    @ParameterizedTest
    @CsvSource({"Nearest, 2", "Same, 1", "LastAttacker, 3", "Weakest, 4", "MostWounded, 5"})
    void theTargetIsChosenByHabit(String habit, int expected) {
        Stage stage = Stage.open();
        Body bandit = stage.add(0, "player:bandit", 0, 0, "TargetChoice=" + habit, "Health=30000");
        stage.dummy(1, 100, 0, 200);
        Body nearest = stage.dummy(1, 100, 10, 300);
        Body attacker = stage.dummy(1, 100, 20, 300);
        stage.dummy(1, 30, 30, 300);
        Body wounded = stage.dummy(1, 200, 40, 300);
        stage.begin().play(15);
        nearest.placeAt(0, 80);
        Scene.hurt(bandit, attacker, DamageSource.SHOT, 1);
        Scene.hurt(wounded, bandit, DamageSource.SHOT, 150);
        assertThat(stage.play(15).objects(bandit, AiEventType.ENGAGED)).last().isSameAs(stage.fight.body(expected));
    }

    @Test
    void theAttackPaceVariesWithinItsLimits() {
        Stage stage = Stage.open();
        stage.add(
                0,
                "player:villager",
                0,
                0,
                "OtherSide=10",
                "Health=30000",
                "ComboChance=0",
                "ShortestPause=60",
                "LongestPause=200");
        stage.dummy(1, 1000, 0, 10);
        List<Integer> hits = stage.begin().play(3000).diary.losses.stream()
                .map(Diary.Loss::frame)
                .toList();
        List<Integer> gaps = IntStream.range(1, hits.size())
                .mapToObj(index -> hits.get(index) - hits.get(index - 1))
                .toList();
        assertThat(Collections.min(gaps)).isBetween(60, 150);
        assertThat(Collections.max(gaps)).isBetween(180, 280);
    }

    @ParameterizedTest
    @CsvSource({"High, High, true", "Low, High, false", "Low, Low, true", "Low, WhereHit, true", "Low, Read, true"})
    void aGuardStopsBlowsAtItsOwnHeight(String strike, String guard, boolean blocks) {
        Diary diary = spar(strike, "GuardHeight=" + guard, "BlockChance=100", "DodgeChance=0");
        assertThat(diary.blocks > 0).isEqualTo(blocks);
    }

    @Test
    void aBanditStrikesWhereItWasLastHit() {
        Diary diary =
                spar("Low", "BlockChance=0", "DodgeChance=0", "ThrowChance=0", "ShortestPause=120", "LongestPause=120");
        List<String> moves = diary.moves.stream()
                .dropWhile(move -> !move.startsWith("1"))
                .filter(move -> move.startsWith("0"))
                .toList();
        assertThat(moves.subList(moves.size() / 2, moves.size())).isNotEmpty().containsAnyOf("0 KD", "0 PD");
    }

    @Test
    void dodgingOrBlockingIsFavouredByTheChances() {
        assertThat(spar("High", "DodgeChance=100", "BlockChance=0").moves).anyMatch(move -> move.startsWith("0 Roll"));
        assertThat(spar("High", "DodgeChance=0", "BlockChance=100").moves).noneMatch(move -> move.startsWith("0 Roll"));
    }

    @Test
    void aBanditPicksUpABetterGunAndLeavesAWorse() {
        Stage stage = Stage.open();
        Body bandit = stage.add(0, "player:bandit,weapon=dk_plasma", 0, 0, "OtherSide=-10");
        stage.dummy(1, 100, 0, 400);
        WeaponSpec better = stage.weapon("dk_pistol");
        assertThat(new WeaponPowerEstimator().worth(better))
                .isGreaterThan(new WeaponPowerEstimator().worth(stage.weapon("dk_plasma")));
        stage.begin();
        GunsAndProjectilesSimulation.of(stage.fight).floor().place(better, 5, 40, 0);
        stage.playUntil(bandit, AiEventType.PICKED_UP_GUN).play(200);
        assertThat(Stage.self(bandit).gun.weapon()).isSameAs(better);
        assertThat(stage.diary.frames(bandit, AiEventType.PICKED_UP_GUN)).hasSize(1);
    }

    @Test
    void afterAFightABanditChasesTheFleeingLootsBestFirstAndReturns() {
        Stage stage = Stage.open();
        Body bandit = stage.add(0, "player:bandit", 0, 0, "Health=3000");
        Body runner = stage.add(1, "player:villager", 0, 60, "DropChance=0", "Health=20");
        Body fighter = stage.add(1, "player:chaser", 20, 20, "Health=30");
        stage.begin().playUntil(runner, AiEventType.FLED);
        for (int left = 3600; left > 0 && fighter.isAlive(); left--) {
            stage.play(1);
        }
        assertThat(stage.play(20).objects(bandit, AiEventType.PURSUED)).last().isSameAs(runner);
        Scene.hurt(runner, bandit, DamageSource.SHOT, 100);
        stage.playUntil(bandit, AiEventType.RETURNED);
        assertThat(stage.diary.items)
                .containsExactly("looted purse", "looted spare ammunition", "looted spare ammunition", "looted bread");
        assertThat(Vec2.length(bandit.x(), bandit.z())).isLessThan(5);
    }

    /** A bandit, which is fighter 0 and seldom strikes unless told to, against one who only strikes at one height. */
    private static Diary spar(String height, String... changes) {
        Stage stage = Stage.open();
        stage.add(
                0,
                "player:bandit",
                0,
                0,
                Stream.concat(Stream.of("Health=30000", "ShortestPause=5000", "LongestPause=5000"), Stream.of(changes))
                        .toArray(String[]::new));
        stage.add(
                1,
                "player:chaser",
                0,
                12,
                "Health=30000",
                "StrikeHeight=" + height,
                "BlockChance=0",
                "ShortestPause=90",
                "LongestPause=90");
        return stage.begin().play(1500).diary;
    }
}
