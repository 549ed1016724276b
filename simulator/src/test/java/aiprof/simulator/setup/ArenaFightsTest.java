package aiprof.simulator.setup;

import static org.assertj.core.api.Assertions.assertThat;

import aiprof.model.address.Assignment;
import aiprof.model.arena.ArenaXml;
import aiprof.model.arena.Block;
import aiprof.model.arena.FloorPlan;
import aiprof.model.game.AttackType;
import aiprof.model.game.ThrowType;
import aiprof.model.testing.Workspaces;
import aiprof.simulator.batch.Station;
import aiprof.simulator.core.Fight;
import aiprof.simulator.core.FightListener;
import aiprof.simulator.core.Outcome;
import aiprof.simulator.events.Deed;
import aiprof.simulator.gun.Armoury;
import aiprof.simulator.gun.FloorGuns;
import aiprof.simulator.gun.Projectiles;
import aiprof.simulator.math.Vec3;
import aiprof.simulator.melee.Brawl;
import aiprof.simulator.melee.Fists;
import aiprof.simulator.roster.Fighter;
import aiprof.simulator.roster.Roster;
import aiprof.simulator.scene.Diary;
import aiprof.simulator.senses.Sounds;
import aiprof.simulator.terrain.RandomRooms;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import net.jqwik.api.constraints.IntRange;
import org.jspecify.annotations.Nullable;
import org.junit.jupiter.api.Test;

class ArenaFightsTest {
    private static final Roster GAME = new Roster(Workspaces.game());
    private static final List<List<Fighter>> SIDES = Stream.of(
                    "guard_pistol+brawler",
                    "boss_unarmed",
                    "boss_launcher",
                    "sniper_plasma+guard_unarmed,count=2",
                    "player:veteran",
                    "player:tactician+player:soldier",
                    "player:bandit,count=2+player:villager")
            .map(GAME::side)
            .toList();

    @Property(tries = 40, seed = "11")
    void nobodyPassesOrShootsThroughAWallAndEveryFightEnds(@ForAll long seed, @ForAll @IntRange(max = 48) int pairing) {
        FloorPlan plan = RandomRooms.of(seed);
        Fight fight = matchup(plan, pairing).newFight(new Trespass(plan));
        fight.run(0);
        assertThat(fight.frame()).isLessThanOrEqualTo(10_800);
    }

    @Property(tries = 6, seed = "11")
    void neitherTheThreadsNorAReplayChangeAnything(@ForAll long seed, @ForAll @IntRange(max = 48) int pairing) {
        Setting setting = Setting.usual(1).in(Optional.of(Venue.of(RandomRooms.of(seed), GAME)));
        Matchup matchup =
                Matchup.compile(SIDES.get(pairing / SIDES.size()), SIDES.get(pairing % SIDES.size()), setting);
        Fight batch = matchup.newFight(FightListener.NONE);
        List<List<Object>> inOrder =
                IntStream.range(0, 8).mapToObj(duel -> ending(batch, duel)).toList();
        FightListener replay = new FightListener() {
            @Override
            public boolean wantsSamples() {
                return true;
            }
        };
        assertThat(IntStream.range(0, 8).parallel().mapToObj(duel -> ending(matchup.newFight(replay), duel)))
                .isEqualTo(inOrder);
    }

    @Test
    void swappingTheSidesMirrorsEveryPair() {
        Setting setting = Setting.usual(1).in(Venue.find("warehouse", GAME));
        Fight forth = Matchup.compile(SIDES.get(0), SIDES.get(6), setting).newFight(FightListener.NONE);
        Fight back = Matchup.compile(SIDES.get(6), SIDES.get(0), setting).newFight(FightListener.NONE);
        for (int duel = 0; duel < 12; duel++) {
            assertThat(Station.pointsOf(forth.run(duel)) + Station.pointsOf(back.run(duel ^ 1)))
                    .isEqualTo(1);
            assertThat(forth.frame()).isEqualTo(back.frame());
        }
    }

    @Test
    void anUnarmedRunnerReachesTheConsoleAndReinforcementsCome() {
        List<Fighter> runner = GAME.side(
                "guard_pistol,weapon=none",
                Stream.of("NoGunBehavior=RunForAlarm", "GoForGunChance=0", "MeleeOverride=None")
                        .map(Assignment::parse)
                        .toList());
        Matchup matchup = Matchup.compile(
                runner, GAME.side("player:novice"), Setting.usual(1).in(Venue.find("warehouse", GAME)));
        assertThat(matchup.members()).extracting(Member::side).containsExactly(0, 1, 0, 0);
        Diary diary = new Diary();
        Fight fight = matchup.newFight(diary);
        fight.begin(0);
        assertThat(fight.body(2).isWaiting()).isTrue();
        assertThat(fight.run(0)).isEqualTo(Outcome.A_WINS);
        assertThat(diary.deeds(fight.body(0))).containsSubsequence(Deed.RAN_FOR_ALARM, Deed.RAISED_ALARM);
        assertThat(diary.deeds(fight.body(2)))
                .containsSubsequence(Deed.ARRIVED, Deed.HEARD_ALARM, Deed.PURSUED, Deed.ENGAGED);
    }

    @Test
    void neitherBlowsNorThrowsReachThroughAThinWall() {
        FloorPlan plan = ArenaXml.plan(
                "<Obstacles><Wall From='-0.1 -40' To='0.1 40'/></Obstacles><Spawns><Spawn End='A' At='-3.2 0'/><Spawn End='B' At='3.2 0'/></Spawns>");
        Fight fight = matchup(plan, 8).newFight(FightListener.NONE);
        Fists fists = Brawl.of(fight).fistsOf(fight.body(0));
        fight.body(0).setMind(() -> fists.throwAt(ThrowType.P_Front, fight.body(1)));
        fight.body(1).setMind(() -> Brawl.of(fight).fistsOf(fight.body(1)).attack(AttackType.P));
        fight.limitTo(200);
        fight.run(0);
        assertThat(IntStream.of(0, 1)
                        .mapToObj(index -> fight.body(index).vitals().lastAttacker()))
                .containsOnlyNulls();
    }

    @Test
    void twoWhoTouchAtACornerStillFight() {
        FloorPlan plan = ArenaXml.plan(
                "<Obstacles><Wall From='-6 -18' To='6 18'/></Obstacles><Spawns><Spawn End='A' At='40 -30'/><Spawn End='B' At='-40 -30'/></Spawns>");
        Fight fight = Matchup.compile(
                        GAME.side("guard_unarmed"),
                        GAME.side("player:regular"),
                        Setting.usual(1).in(Optional.of(Venue.of(plan, GAME))))
                .newFight(FightListener.NONE);
        fight.begin(0);
        fight.body(0).placeAt(12.93, -18.82);
        fight.body(1).placeAt(7.36, -21.06);
        assertThat(fight.terrain().canWalk(12.93, -18.82, 7.36, -21.06)).isFalse();
        IntStream.range(0, 300).forEach(frame -> fight.step());
        assertThat(IntStream.of(0, 1)
                        .mapToObj(index -> fight.body(index).vitals().lastAttacker()))
                .anyMatch(Objects::nonNull);
    }

    @Test
    void aSoundGoesRoundAWall() {
        FloorPlan plan = ArenaXml.plan(
                "<Obstacles><Wall From='-1 -40' To='1 40'/></Obstacles><Spawns><Spawn End='A' At='-20 0'/><Spawn End='B' At='20 0'/></Spawns>");
        Fight fight = matchup(plan, 8).newFight(FightListener.NONE);
        fight.begin(0);
        assertThat(Sounds.carries(fight.body(0), fight.body(1), 80)).isFalse();
        assertThat(Sounds.carries(fight.body(0), fight.body(1), 120)).isTrue();
    }

    @Test
    void aLooseGunIsLikeOneThatWasBroughtAndAbsentFromAFistFight() {
        Setting setting = Setting.usual(1).in(Venue.find("warehouse", GAME));
        for (String enemy : List.of("brawler", "sniper_plasma")) {
            Fight fight = Matchup.compile(GAME.side("guard_unarmed"), GAME.side(enemy), setting)
                    .newFight(FightListener.NONE);
            fight.begin(0);
            FloorGuns floor = Armoury.of(fight).floor();
            assertThat(IntStream.range(0, floor.size())
                            .mapToObj(index -> floor.get(index).weapon().name()))
                    .isEqualTo(enemy.equals("brawler") ? List.of() : List.of("dk_plasma", "dk_plasma"));
        }
    }

    private static Matchup matchup(FloorPlan plan, int pairing) {
        return Matchup.compile(
                SIDES.get(pairing / SIDES.size()),
                SIDES.get(pairing % SIDES.size()),
                Setting.usual(1).in(Optional.of(Venue.of(plan, GAME))));
    }

    private static List<Object> ending(Fight fight, int duel) {
        return List.of(
                fight.run(duel),
                fight.frame(),
                fight.body(0).x(),
                fight.body(0).vitals().health());
    }

    /** Fails when a body or a projectile crosses a block, or a blow lands through a wall. */
    private static final class Trespass implements FightListener {
        private final List<Block> solids;
        private final Map<Object, Vec3> before = new HashMap<>();
        private @Nullable Fight watched;

        Trespass(FloorPlan plan) {
            solids = plan.blocks().stream()
                    .filter(Block::isSolid)
                    .map(block -> block.grown(-1e-3))
                    .toList();
        }

        @Override
        public boolean wantsSamples() {
            return true;
        }

        @Override
        public void sample(Fight fight) {
            watched = fight;
            for (int index = 0; index < fight.size(); index++) {
                follow(
                        fight.body(index),
                        new Vec3(fight.body(index).x(), 0, fight.body(index).z()));
            }
            Projectiles projectiles = Armoury.of(fight).projectiles();
            for (int index = 0; index < projectiles.size(); index++) {
                follow(
                        projectiles.get(index).serial(),
                        new Vec3().set(projectiles.get(index).position()));
            }
        }

        @Override
        public void blowLanded(int frame, int attacker, int victim) {
            Fight fight = Objects.requireNonNull(watched);
            requireClear(
                    "a blow",
                    new Vec3(fight.body(attacker).x(), 13, fight.body(attacker).z()),
                    new Vec3(fight.body(victim).x(), 13, fight.body(victim).z()));
        }

        private void follow(Object thing, Vec3 now) {
            Vec3 from = before.put(thing, now);
            if (from != null) {
                requireClear(thing, from, now);
            }
        }

        private void requireClear(Object thing, Vec3 from, Vec3 to) {
            for (Block solid : solids) {
                if (solid.entry(from.x, from.y, from.z, to.x, to.y, to.z) != Block.MISSES) {
                    throw new AssertionError(thing + " went from " + from + " to " + to + " through " + solid);
                }
            }
        }
    }
}
