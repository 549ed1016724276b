package aiprof.simulator.scene;

import aiprof.model.profile.game.AlertLevel;
import aiprof.simulator.world.AiEventType;
import aiprof.simulator.world.Body;
import aiprof.simulator.world.DamageSource;
import aiprof.simulator.world.FightListener;
import aiprof.simulator.world.FiredShot;
import aiprof.simulator.world.PartnerActionScores;
import java.util.ArrayList;
import java.util.List;
import java.util.function.ToDoubleFunction;
import java.util.stream.IntStream;

/** Writes down what the guns and minds of a fight report. */
public final class Diary implements FightListener {
    /** A deed, with when and by whom it was done. */
    public record Entry(int frame, int fighter, AiEventType deed, int other) {}

    /** A shot as it was measured. */
    public record Measured(
            int frame, int shooter, int mode, double range, double error, double lead, double otherErrors) {}

    /** Hit points lost. */
    public record Loss(int frame, int victim, DamageSource source, int damage) {}

    public final List<Entry> entries = new ArrayList<>();
    public final List<Measured> measured = new ArrayList<>();
    public final List<Loss> losses = new ArrayList<>();

    public final List<AlertLevel> alerts = new ArrayList<>();
    public final List<Integer> alertFrames = new ArrayList<>();
    private final List<Measured> fired = new ArrayList<>();
    /** What partners dropped and looted, such as "looted purse". */
    public final List<String> items = new ArrayList<>();

    /** Each move with the index of whoever played it, such as "0 KD". */
    public final List<String> moves = new ArrayList<>();

    public final List<Double> aimHeights = new ArrayList<>();
    public int decisions;
    public int blocks;
    public int hits;

    public List<AiEventType> deeds(Body body) {
        return entries.stream()
                .filter(entry -> entry.fighter() == body.index())
                .map(Entry::deed)
                .toList();
    }

    public List<Integer> frames(Body body, AiEventType event) {
        return entries.stream()
                .filter(entry -> entry.fighter() == body.index() && entry.deed() == event)
                .map(Entry::frame)
                .toList();
    }

    /** The shots of one fighter, as they were fired. */
    public List<Measured> shots(Body body) {
        return fired.stream().filter(shot -> shot.shooter() == body.index()).toList();
    }

    /** The frames from each of a fighter's shots to its next. */
    public List<Integer> shotIntervals(Body body) {
        List<Measured> shots = shots(body);
        return IntStream.range(1, shots.size())
                .mapToObj(
                        index -> shots.get(index).frame() - shots.get(index - 1).frame())
                .toList();
    }

    public double mean(ToDoubleFunction<Measured> figure) {
        return measured.stream().mapToDouble(figure).average().orElseThrow();
    }

    public double hitRate() {
        return (double) hits / fired.size();
    }

    @Override
    public void did(int frame, int fighter, AiEventType event, int other) {
        entries.add(new Entry(frame, fighter, event, other));
    }

    @Override
    public void decided(int frame, int fighter, PartnerActionScores decision) {
        decisions++;
    }

    @Override
    public void moveStarted(int frame, int fighter, String move) {
        moves.add(fighter + " " + move);
    }

    @Override
    public void blowBlocked(int frame, int attacker, int victim) {
        blocks++;
    }

    @Override
    public void looted(int frame, int fighter, String item) {
        items.add("looted " + item);
    }

    @Override
    public void droppedItem(int frame, int fighter, String item) {
        items.add("dropped " + item);
    }

    @Override
    public void shotFired(int frame, FiredShot shot) {
        aimHeights.add(shot.predicted.y);
        fired.add(new Measured(frame, shot.shooter, shot.mode, shot.range, 0, 0, 0));
    }

    @Override
    public void shotHit(int frame, FiredShot shot, int victim) {
        hits++;
    }

    @Override
    public boolean wantsShotsMeasured() {
        return true;
    }

    @Override
    public void shotMeasured(int frame, FiredShot shot) {
        measured.add(new Measured(
                shot.frame,
                shot.shooter,
                shot.mode,
                shot.range,
                shot.predictionError,
                shot.lead,
                shot.groupError + shot.trackingError + shot.recoilError + shot.coneError));
    }

    @Override
    public void damaged(int frame, int victim, int attacker, DamageSource source, int damage) {
        losses.add(new Loss(frame, victim, source, damage));
    }

    @Override
    public void alertChanged(int frame, int fighter, AlertLevel level) {
        alerts.add(level);
        alertFrames.add(frame);
    }
}
