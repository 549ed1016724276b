package aiprof.simulator.replay;

import aiprof.simulator.core.Body;
import aiprof.simulator.core.Fight;
import aiprof.simulator.core.Outcome;
import aiprof.simulator.events.Shot;
import aiprof.simulator.gun.Armoury;
import aiprof.simulator.gun.Projectiles;
import aiprof.simulator.math.Vec3;
import aiprof.simulator.melee.Brawl;
import aiprof.simulator.partner.PartnerMind;
import aiprof.simulator.roster.Fighter;
import aiprof.simulator.setup.Matchup;
import aiprof.simulator.setup.Member;
import aiprof.simulator.setup.Setting;
import aiprof.simulator.tally.Stalemates;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.Optional;
import java.util.stream.IntStream;

/** Fights one duel of a run again. A duel depends only on the seed and its number, so nothing need have been kept. */
public final class Recorder extends Timeline {
    /** Ten snapshots a second. */
    private static final int FRAMES_PER_SNAPSHOT = 6;

    private final List<Member> members;
    private final Fight fight;
    private final List<Replay.ShotTrace> shots = new ArrayList<>();
    private final List<Snapshot> snapshots = new ArrayList<>();

    private Recorder(Matchup matchup) {
        super(matchup.members());
        members = matchup.members();
        fight = matchup.newFight(this);
    }

    /** Duels are counted from 1. */
    public static Replay replay(List<Fighter> sideA, List<Fighter> sideB, Setting setting, long duel) {
        return new Recorder(Matchup.compile(sideA, sideB, setting)).play(setting.seed(), duel);
    }

    private Replay play(long seed, long duel) {
        Outcome outcome = fight.run(duel - 1);
        if (fight.frame() % FRAMES_PER_SNAPSHOT != 0) {
            snapshots.add(snapshot());
        }
        String ending = outcome.isDraw()
                ? "A draw, because " + Stalemates.reason(outcome, fight) + "."
                : (outcome == Outcome.A_WINS ? "A" : "B") + " wins.";
        List<Replay.Actor> actors = IntStream.range(0, fight.size())
                .mapToObj(index -> new Replay.Actor(
                        label(index),
                        members.get(index).fighter().name(),
                        fight.body(index).vitals().maxHealth()))
                .toList();
        shots.sort(Comparator.comparingInt(Replay.ShotTrace::frame));
        return new Replay(
                seed,
                duel,
                outcome,
                fight.frame(),
                ending,
                actors,
                List.copyOf(events),
                List.copyOf(shots),
                List.copyOf(snapshots));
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
        if (current.frame() % FRAMES_PER_SNAPSHOT == 0) {
            snapshots.add(snapshot());
        }
    }

    @Override
    public void shotMeasured(int frame, Shot shot) {
        shots.add(new Replay.ShotTrace(
                shot.frame, shot.shooter, spot(shot.muzzle), spot(shot.predicted), spot(shot.intercept)));
    }

    private Snapshot snapshot() {
        Projectiles projectiles = Armoury.of(fight).projectiles();
        return new Snapshot(
                fight.frame(),
                IntStream.range(0, fight.size())
                        .mapToObj(index -> figure(fight.body(index)))
                        .toList(),
                IntStream.range(0, projectiles.size())
                        .mapToObj(index -> spot(projectiles.get(index).position()))
                        .toList());
    }

    private Snapshot.Figure figure(Body body) {
        int technique = Brawl.of(fight).meleeOf(body).technique();
        return new Snapshot.Figure(
                new Snapshot.Spot(body.x(), body.z()),
                body.y(),
                new Snapshot.Spot(body.facingX(), body.facingZ()),
                body.vitals().health(),
                body.activity(),
                body.isWaiting(),
                technique == NO_TECHNIQUE ? actionOf(body) : Optional.of(techniqueName(body.index(), technique)));
    }

    private static Optional<String> actionOf(Body body) {
        return body.isAlive() && body.mind() instanceof PartnerMind partner ? partner.action() : Optional.empty();
    }

    private static Snapshot.Spot spot(Vec3 position) {
        return new Snapshot.Spot(position.x, position.z);
    }
}
