package aiprof.simulator.replay;

import aiprof.simulator.core.Body;
import aiprof.simulator.core.Fight;
import aiprof.simulator.core.FightListener;
import aiprof.simulator.core.Outcome;
import aiprof.simulator.events.Shot;
import aiprof.simulator.gun.Armoury;
import aiprof.simulator.math.Vec3;
import aiprof.simulator.melee.Brawl;
import aiprof.simulator.partner.PartnerMind;
import aiprof.simulator.roster.Fighter;
import aiprof.simulator.setup.Drill;
import aiprof.simulator.setup.Matchup;
import aiprof.simulator.setup.Member;
import aiprof.simulator.setup.Setting;
import aiprof.simulator.tally.Stalemates;
import aiprof.simulator.terrain.OpenFloor;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.Optional;
import java.util.function.Function;
import java.util.stream.IntStream;

/** Reruns and records one duel. A duel depends only on the seed and its number, so a run stores nothing. */
public final class Recorder extends Timeline {
    /** Ten snapshots a second. */
    private static final int FRAMES_PER_SNAPSHOT = 6;

    /** A replay goes on for up to so many frames after a win, to show the looting and returning. */
    private static final int LONGEST_AFTERMATH = 1800;

    private final Fight fight;
    private final Camera camera;
    private final Flights flights = new Flights();
    private final List<Replay.ShotTrace> shots = new ArrayList<>();
    private final List<Replay.Burst> bursts = new ArrayList<>();
    private final List<Snapshot> snapshots = new ArrayList<>();

    /** The members are those who may fight hand to hand. */
    private Recorder(List<Member> members, Function<FightListener, Fight> staging) {
        super(members);
        fight = staging.apply(this);
        camera = new Camera(fight, body -> members.isEmpty() ? Optional.empty() : techniqueOf(body));
    }

    /** Duels are counted from 1. */
    public static Replay replay(List<Fighter> sideA, List<Fighter> sideB, Setting setting, long duel) {
        Matchup matchup = Matchup.compile(sideA, sideB, setting);
        Recorder recorder = new Recorder(matchup.members(), matchup::newFight);
        Outcome outcome = recorder.fight.run(duel - 1);
        String ending = outcome.isDraw()
                ? "A draw, because " + Stalemates.reason(outcome, recorder.fight) + "."
                : (outcome == Outcome.A_WINS ? "A" : "B") + " wins.";
        List<String> names = matchup.members().stream()
                .map(member -> member.fighter().name() + (member.post().isPresent() ? " (reinforcement)" : ""))
                .toList();
        return recorder.recording(setting.seed(), duel, outcome, ending, names);
    }

    /** Records the first session of a firing range setup. */
    public static Replay session(String shooter, Drill drill) {
        Recorder recorder = new Recorder(List.of(), drill::newFight);
        Outcome outcome = recorder.fight.run(0);
        return recorder.recording(
                drill.setting().seed(), 1, outcome, "The session is over.", List.of(shooter, "target"));
    }

    private Replay recording(long seed, long duel, Outcome outcome, String ending, List<String> names) {
        int frames = fight.frame();
        while (!outcome.isDraw() && fight.frame() < frames + LONGEST_AFTERMATH && isAnyoneTidyingUp()) {
            fight.step();
        }
        if (fight.frame() % FRAMES_PER_SNAPSHOT != 0) {
            snapshots.add(camera.snapshot());
        }
        List<Replay.Actor> actors = IntStream.range(0, fight.size())
                .mapToObj(index -> new Replay.Actor(
                        label(index),
                        names.get(index),
                        fight.body(index).vitals().maxHealth()))
                .toList();
        shots.sort(Comparator.comparingInt(Replay.ShotTrace::frame));
        Optional<Double> rim = fight.terrain() instanceof OpenFloor floor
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
                camera.views(),
                flights.all(),
                List.copyOf(bursts),
                rim);
    }

    private boolean isAnyoneTidyingUp() {
        return IntStream.range(0, fight.size())
                .mapToObj(fight::body)
                .anyMatch(
                        body -> body.isAlive() && body.mind() instanceof PartnerMind partner && partner.isTidyingUp());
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
        flights.follow(current.frame(), Armoury.of(current).projectiles());
        if (current.frame() % FRAMES_PER_SNAPSHOT == 0) {
            snapshots.add(camera.snapshot());
        }
    }

    @Override
    public void shotMeasured(int frame, Shot shot) {
        shots.add(new Replay.ShotTrace(
                shot.frame,
                shot.shooter,
                Snapshot.Spot.of(shot.muzzle),
                Snapshot.Spot.of(shot.predicted),
                Snapshot.Spot.of(shot.intercept)));
    }

    @Override
    public void projectileEnded(int frame, int shooter, Vec3 position, double blastRadius) {
        bursts.add(new Replay.Burst(frame, shooter, Snapshot.Spot.of(position), blastRadius));
    }

    private Optional<String> techniqueOf(Body body) {
        int technique = Brawl.of(fight).meleeOf(body).technique();
        if (technique != NO_TECHNIQUE) {
            return Optional.of(techniqueName(body.index(), technique));
        }
        return body.isAlive() && body.mind() instanceof PartnerMind partner ? partner.action() : Optional.empty();
    }
}
