package aiprof.simulator.mind.melee;

import aiprof.simulator.world.BodyActivity;
import aiprof.simulator.world.FightListener;
import aiprof.simulator.world.TechniqueAbortReason;
import aiprof.simulator.world.TechniqueWeightTable;
import java.util.ArrayList;
import java.util.List;

/** Keeps a fight's melee events as lines such as {@code A chose 0}. */
final class Journal implements FightListener {
    final List<String> lines = new ArrayList<>();
    final List<Integer> frames = new ArrayList<>();

    long count(String start) {
        return lines.stream().filter(line -> line.startsWith(start)).count();
    }

    int frameOf(String line) {
        return frames.get(lines.indexOf(line));
    }

    private void note(int frame, int fighter, String text) {
        lines.add((char) ('A' + fighter) + " " + text);
        frames.add(frame);
    }

    @Override
    public void techniqueChosen(int frame, int fighter, int technique, TechniqueWeightTable table) {
        note(frame, fighter, "chose " + table.branch() + " " + technique);
    }

    @Override
    public void techniquePerformed(int frame, int fighter, int technique) {
        note(frame, fighter, "performed " + technique);
    }

    @Override
    public void techniqueAborted(int frame, int fighter, int technique, TechniqueAbortReason reason) {
        note(frame, fighter, "aborted " + reason);
    }

    @Override
    public void techniqueDealt(int frame, int fighter, int technique, int damage) {
        note(frame, fighter, "dealt " + damage);
    }

    @Override
    public void techniqueLanded(int frame, int fighter, int technique) {
        note(frame, fighter, "landed " + technique);
    }

    @Override
    public void moveStarted(int frame, int fighter, String move) {
        note(frame, fighter, "played " + move);
    }

    @Override
    public void blowBlocked(int frame, int attacker, int victim) {
        note(frame, victim, "blocked");
    }

    @Override
    public void guarded(int frame, int fighter, int attacker) {
        note(frame, fighter, "guarded");
    }

    @Override
    public void dodged(int frame, int fighter, int attacker) {
        note(frame, fighter, "dodged");
    }

    @Override
    public void reeled(int frame, int fighter, BodyActivity activity) {
        note(frame, fighter, activity.name());
    }

    @Override
    public void disarmed(int frame, int victim, int thief) {
        note(frame, victim, "disarmed");
    }
}
