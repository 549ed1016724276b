package aiprof.simulator.setup;

import static org.assertj.core.api.Assertions.assertThat;

import aiprof.model.mechanics.arena.ArenaBlock;
import aiprof.model.mechanics.arena.ArenaXml;
import aiprof.model.mechanics.arena.FloorPlan;
import aiprof.model.profile.game.AttackType;
import aiprof.model.profile.game.ThrowType;
import aiprof.model.testing.Workspaces;
import aiprof.model.workspace.names.FieldAssignment;
import aiprof.simulator.run.DuelWorker;
import aiprof.simulator.scene.Diary;
import aiprof.simulator.world.AiEventType;
import aiprof.simulator.world.DuelOutcome;
import aiprof.simulator.world.Fight;
import aiprof.simulator.world.FightListener;
import aiprof.simulator.world.gun.FloorGuns;
import aiprof.simulator.world.gun.GunsAndProjectilesSimulation;
import aiprof.simulator.world.moves.MeleeMovePlayer;
import aiprof.simulator.world.moves.MeleeSimulation;
import aiprof.simulator.world.particle.ParticleSimulation;
import aiprof.simulator.world.senses.SoundPropagation;
import aiprof.simulator.world.terrain.RandomRooms;
import aiprof.simulator.world.terrain.Vec3;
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
    private static final FighterResolver GAME = new FighterResolver(Workspaces.game());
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
        FightSettings setting = FightSettings.usual(1).in(Optional.of(ResolvedArena.of(RandomRooms.of(seed), GAME)));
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
        FightSettings setting = FightSettings.usual(1).in(ResolvedArena.find("warehouse", GAME));
        Fight forth = Matchup.compile(SIDES.get(0), SIDES.get(6), setting).newFight(FightListener.NONE);
        Fight back = Matchup.compile(SIDES.get(6), SIDES.get(0), setting).newFight(FightListener.NONE);
        for (int duel = 0; duel < 12; duel++) {
            assertThat(DuelWorker.pointsOf(forth.run(duel)) + DuelWorker.pointsOf(back.run(duel ^ 1)))
                    .isEqualTo(1);
            assertThat(forth.frame()).isEqualTo(back.frame());
        }
    }

    @Test
    void anUnarmedRunnerReachesTheConsoleAndReinforcementsCome() {
        List<Fighter> runner = GAME.side(
                "guard_pistol,weapon=none",
                Stream.of("NoGunBehavior=RunForAlarm", "GoForGunChance=0", "MeleeOverride=None")
                        .map(FieldAssignment::parse)
                        .toList());
        Matchup matchup = Matchup.compile(
                runner, GAME.side("player:novice"), FightSettings.usual(1).in(ResolvedArena.find("warehouse", GAME)));
        assertThat(matchup.members()).extracting(Matchup.Member::side).containsExactly(0, 1, 0, 0);
        Diary diary = new Diary();
        Fight fight = matchup.newFight(diary);
        fight.begin(0);
        assertThat(fight.body(2).isWaiting()).isTrue();
        assertThat(fight.run(0)).isEqualTo(DuelOutcome.A_WINS);
        assertThat(diary.deeds(fight.body(0))).containsSubsequence(AiEventType.RAN_FOR_ALARM, AiEventType.RAISED_ALARM);
        assertThat(diary.deeds(fight.body(2)))
                .containsSubsequence(
                        AiEventType.ARRIVED, AiEventType.HEARD_ALARM, AiEventType.PURSUED, AiEventType.ENGAGED);
    }

    @Test
    void neitherBlowsNorThrowsReachThroughAThinWall() {
        FloorPlan plan = ArenaXml.plan(
                "<Obstacles><Wall From='-0.1 -40' To='0.1 40'/></Obstacles><Spawns><Spawn End='A' At='-3.2 0'/><Spawn End='B' At='3.2 0'/></Spawns>");
        Fight fight = matchup(plan, 8).newFight(FightListener.NONE);
        MeleeMovePlayer player = MeleeSimulation.of(fight).movesOf(fight.body(0));
        fight.body(0).setMind(() -> player.throwAt(ThrowType.P_Front, fight.body(1)));
        fight.body(1)
                .setMind(() -> MeleeSimulation.of(fight).movesOf(fight.body(1)).attack(AttackType.P));
        fight.limitTo(200);
        fight.run(0);
        assertThat(IntStream.of(0, 1)
                        .mapToObj(index -> fight.body(index).healthAndShields().lastAttacker()))
                .containsOnlyNulls();
    }

    @Test
    void twoWhoTouchAtACornerStillFight() {
        FloorPlan plan = ArenaXml.plan(
                "<Obstacles><Wall From='-6 -18' To='6 18'/></Obstacles><Spawns><Spawn End='A' At='40 -30'/><Spawn End='B' At='-40 -30'/></Spawns>");
        Fight fight = Matchup.compile(
                        GAME.side("guard_unarmed"),
                        GAME.side("player:regular"),
                        FightSettings.usual(1).in(Optional.of(ResolvedArena.of(plan, GAME))))
                .newFight(FightListener.NONE);
        fight.begin(0);
        fight.body(0).placeAt(12.93, -18.82);
        fight.body(1).placeAt(7.36, -21.06);
        assertThat(fight.terrain().canWalk(12.93, -18.82, 7.36, -21.06)).isFalse();
        IntStream.range(0, 300).forEach(frame -> fight.step());
        assertThat(IntStream.of(0, 1)
                        .mapToObj(index -> fight.body(index).healthAndShields().lastAttacker()))
                .anyMatch(Objects::nonNull);
    }

    @Test
    void aSoundGoesRoundAWall() {
        FloorPlan plan = ArenaXml.plan(
                "<Obstacles><Wall From='-1 -40' To='1 40'/></Obstacles><Spawns><Spawn End='A' At='-20 0'/><Spawn End='B' At='20 0'/></Spawns>");
        Fight fight = matchup(plan, 8).newFight(FightListener.NONE);
        fight.begin(0);
        assertThat(SoundPropagation.carries(fight.body(0), fight.body(1), 80)).isFalse();
        assertThat(SoundPropagation.carries(fight.body(0), fight.body(1), 120)).isTrue();
    }

    @Test
    void aLooseGunIsLikeOneThatWasBroughtAndAbsentFromAFistFight() {
        FightSettings setting = FightSettings.usual(1).in(ResolvedArena.find("warehouse", GAME));
        for (String enemy : List.of("brawler", "sniper_plasma")) {
            Fight fight = Matchup.compile(GAME.side("guard_unarmed"), GAME.side(enemy), setting)
                    .newFight(FightListener.NONE);
            fight.begin(0);
            FloorGuns floor = GunsAndProjectilesSimulation.of(fight).floor();
            assertThat(IntStream.range(0, floor.size())
                            .mapToObj(index -> floor.get(index).weapon().name()))
                    .isEqualTo(enemy.equals("brawler") ? List.of() : List.of("dk_plasma", "dk_plasma"));
        }
    }

    private static Matchup matchup(FloorPlan plan, int pairing) {
        return Matchup.compile(
                SIDES.get(pairing / SIDES.size()),
                SIDES.get(pairing % SIDES.size()),
                FightSettings.usual(1).in(Optional.of(ResolvedArena.of(plan, GAME))));
    }

    private static List<Object> ending(Fight fight, int duel) {
        return List.of(
                fight.run(duel),
                fight.frame(),
                fight.body(0).x(),
                fight.body(0).healthAndShields().health());
    }

    /** Fails when a body or a projectile crosses a block, or a blow lands through a wall. */
    private static final class Trespass implements FightListener {
        private final List<ArenaBlock> solids;
        private final Map<Object, Vec3> before = new HashMap<>();
        private @Nullable Fight watched;

        Trespass(FloorPlan plan) {
            solids = plan.blocks().stream()
                    .filter(ArenaBlock::isSolid)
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
            ParticleSimulation particles =
                    GunsAndProjectilesSimulation.of(fight).particles();
            for (int index = 0; index < particles.size(); index++) {
                follow(
                        particles.get(index).serial(),
                        new Vec3().set(particles.get(index).position()));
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
            for (ArenaBlock solid : solids) {
                if (solid.entry(from.x, from.y, from.z, to.x, to.y, to.z) != ArenaBlock.MISSES) {
                    throw new AssertionError(thing + " went from " + from + " to " + to + " through " + solid);
                }
            }
        }
    }
}
