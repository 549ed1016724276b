package aiprof.simulator.run.replay;

import aiprof.simulator.mind.partner.PartnerMind;
import aiprof.simulator.run.DrawExplainer;
import aiprof.simulator.setup.FightSettings;
import aiprof.simulator.setup.Fighter;
import aiprof.simulator.setup.FiringRangeSetup;
import aiprof.simulator.setup.Matchup;
import aiprof.simulator.world.Body;
import aiprof.simulator.world.DuelOutcome;
import aiprof.simulator.world.Fight;
import aiprof.simulator.world.FightListener;
import aiprof.simulator.world.FiredShot;
import aiprof.simulator.world.gun.GunsAndProjectilesSimulation;
import aiprof.simulator.world.moves.MeleeSimulation;
import aiprof.simulator.world.particle.Particle;
import aiprof.simulator.world.particle.ParticleSimulation;
import aiprof.simulator.world.terrain.OpenFloorTerrain;
import aiprof.simulator.world.terrain.Vec3;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.Function;
import java.util.stream.IntStream;

/** Reruns and records one duel. A duel depends only on the seed and its number, so a run stores nothing. */
public final class ReplayRecorder extends TimelineRecorder {
    /** Ten snapshots a second. */
    private static final int FRAMES_PER_SNAPSHOT = 6;

    /** A replay goes on for up to so many frames after a win, to show the looting and returning. */
    private static final int LONGEST_AFTERMATH = 1800;

    private final Fight fight;
    private final SnapshotRecorder snapshotRecorder;
    private final ProjectilePathRecorder projectilePathRecorder = new ProjectilePathRecorder();
    private final List<Replay.ShotTrace> shots = new ArrayList<>();
    private final List<Replay.Burst> bursts = new ArrayList<>();
    private final List<FrameSnapshot> snapshots = new ArrayList<>();

    /** The members are those who may fight hand to hand. */
    private ReplayRecorder(List<Matchup.Member> members, Function<FightListener, Fight> staging) {
        super(members);
        fight = staging.apply(this);
        snapshotRecorder =
                new SnapshotRecorder(fight, body -> members.isEmpty() ? Optional.empty() : techniqueOf(body));
    }

    /** Duels are counted from 1. */
    public static Replay replay(List<Fighter> sideA, List<Fighter> sideB, FightSettings setting, long duel) {
        Matchup matchup = Matchup.compile(sideA, sideB, setting);
        ReplayRecorder recorder = new ReplayRecorder(matchup.members(), matchup::newFight);
        DuelOutcome outcome = recorder.fight.run(duel - 1);
        String ending = outcome.isDraw()
                ? "A draw, because " + DrawExplainer.reason(outcome, recorder.fight) + "."
                : (outcome == DuelOutcome.A_WINS ? "A" : "B") + " wins.";
        List<String> names = matchup.members().stream()
                .map(member -> member.fighter().name() + (member.post().isPresent() ? " (reinforcement)" : ""))
                .toList();
        return recorder.recording(setting.seed(), duel, outcome, ending, names);
    }

    /** Records the first session of a firing range setup. */
    public static Replay session(String shooter, FiringRangeSetup firingRangeSetup) {
        ReplayRecorder recorder = new ReplayRecorder(List.of(), firingRangeSetup::newFight);
        DuelOutcome outcome = recorder.fight.run(0);
        return recorder.recording(
                firingRangeSetup.setting().seed(), 1, outcome, "The session is over.", List.of(shooter, "target"));
    }

    private Replay recording(long seed, long duel, DuelOutcome outcome, String ending, List<String> names) {
        int frames = fight.frame();
        while (!outcome.isDraw() && fight.frame() < frames + LONGEST_AFTERMATH && isAnyoneTidyingUp()) {
            fight.step();
        }
        if (fight.frame() % FRAMES_PER_SNAPSHOT != 0) {
            snapshots.add(snapshotRecorder.snapshot());
        }
        List<Replay.Actor> actors = IntStream.range(0, fight.size())
                .mapToObj(index -> new Replay.Actor(
                        label(index),
                        names.get(index),
                        Math.max(
                                fight.body(index).healthAndShields().startHealth(),
                                fight.body(index).healthAndShields().maxHealth())))
                .toList();
        shots.sort(Comparator.comparingInt(Replay.ShotTrace::frame));
        Optional<Double> rim = fight.terrain() instanceof OpenFloorTerrain floor
                ? Optional.of(floor.radius()).filter(Double::isFinite)
                : Optional.empty();
        return new Replay(
                seed,
                duel,
                outcome,
                frames,
                ending,
                actors,
                List.copyOf(events),
                List.copyOf(shots),
                List.copyOf(snapshots),
                snapshotRecorder.views(),
                projectilePathRecorder.all(),
                List.copyOf(bursts),
                rim);
    }

    private boolean isAnyoneTidyingUp() {
        return IntStream.range(0, fight.size())
                .mapToObj(fight::body)
                .anyMatch(body -> body.mind() instanceof PartnerMind partner && partner.isTidyingUp());
    }

    @Override
    Fight fight() {
        return fight;
    }

    @Override
    public boolean wantsSamples() {
        return true;
    }

    @Override
    public void sample(Fight current) {
        projectilePathRecorder.follow(
                current.frame(), GunsAndProjectilesSimulation.of(current).particles());
        if (current.frame() % FRAMES_PER_SNAPSHOT == 0) {
            snapshots.add(snapshotRecorder.snapshot());
        }
    }

    @Override
    public boolean wantsShotsMeasured() {
        return true;
    }

    @Override
    public void shotMeasured(int frame, FiredShot shot) {
        shots.add(new Replay.ShotTrace(
                shot.frame,
                shot.shooter,
                FrameSnapshot.Spot.of(shot.muzzle),
                FrameSnapshot.Spot.of(shot.predicted),
                FrameSnapshot.Spot.of(shot.intercept)));
    }

    @Override
    public void projectileEnded(int frame, int shooter, Vec3 position, double blastRadius) {
        bursts.add(new Replay.Burst(frame, shooter, FrameSnapshot.Spot.of(position), blastRadius));
    }

    private Optional<String> techniqueOf(Body body) {
        int technique = MeleeSimulation.of(fight).movesOf(body).controller().technique();
        if (technique != NO_TECHNIQUE) {
            return Optional.of(techniqueName(body.index(), technique));
        }
        return body.isAlive() && body.mind() instanceof PartnerMind partner ? partner.action() : Optional.empty();
    }

    /** Follows each projectile from frame to frame. */
    private static final class ProjectilePathRecorder {
        private static final int FRAMES_PER_POINT = 6;

        private final Map<Integer, ProjectilePath> bySerial = new LinkedHashMap<>();

        /** A path keeps a point every few frames, and its last point is always the latest. */
        void follow(int frame, ParticleSimulation particles) {
            for (int index = 0; index < particles.size(); index++) {
                Particle particle = particles.get(index);
                List<ProjectilePath.Passing> path = bySerial.computeIfAbsent(
                                particle.serial(),
                                unused -> new ProjectilePath(particle.owner().index(), new ArrayList<>()))
                        .path();
                int last = path.size() - 1;
                if (last > 0 && path.get(last).frame() - path.get(last - 1).frame() < FRAMES_PER_POINT) {
                    path.remove(last);
                }
                path.add(new ProjectilePath.Passing(frame, FrameSnapshot.Spot.of(particle.position())));
            }
        }

        List<ProjectilePath> all() {
            return List.copyOf(bySerial.values());
        }
    }
}
