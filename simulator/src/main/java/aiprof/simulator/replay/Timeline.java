package aiprof.simulator.replay;

import aiprof.model.game.AlertLevel;
import aiprof.model.game.CombatBehavior;
import aiprof.model.moves.ZeroReason;
import aiprof.model.source.Words;
import aiprof.simulator.core.AbortReason;
import aiprof.simulator.core.Activity;
import aiprof.simulator.core.DamageSource;
import aiprof.simulator.core.Fight;
import aiprof.simulator.core.FightListener;
import aiprof.simulator.core.WeightTable;
import aiprof.simulator.events.Decision;
import aiprof.simulator.events.Deed;
import aiprof.simulator.events.Shot;
import aiprof.simulator.insight.Figures;
import aiprof.simulator.setup.Member;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.stream.IntStream;

/** Records a duel's events as lines of text. */
abstract class Timeline implements FightListener {
    final List<Event> events = new ArrayList<>();

    private final List<List<String>> techniques;

    Timeline(List<Member> members) {
        techniques = members.stream()
                .map(member -> member.fighter().melee().stream()
                        .flatMap(melee -> melee.techniques().stream())
                        .map(technique -> technique.name().toString())
                        .toList())
                .toList();
    }

    abstract Fight fight();

    /** "A" or "B", with a number where the side has several fighters. */
    final String label(int fighter) {
        int side = fight().body(fighter).side();
        List<Integer> members = IntStream.range(0, fight().size())
                .filter(index -> fight().body(index).side() == side)
                .boxed()
                .toList();
        return (side == 0 ? "A" : "B") + (members.size() > 1 ? Integer.toString(members.indexOf(fighter) + 1) : "");
    }

    final String techniqueName(int fighter, int technique) {
        return techniques.get(fighter).get(technique);
    }

    @Override
    public void techniqueChosen(int frame, int fighter, int technique, WeightTable table) {
        events.add(new Event(
                frame,
                fighter,
                "pick",
                "picks " + techniqueName(fighter, technique) + " at " + units(table.distance()),
                options(fighter, table)));
    }

    @Override
    public void foundNoTechnique(int frame, int fighter, WeightTable table) {
        events.add(new Event(
                frame,
                fighter,
                "no-pick",
                "has no usable " + Words.key(table.branch()) + " at " + units(table.distance()),
                options(fighter, table)));
    }

    @Override
    public void techniqueAborted(int frame, int fighter, int technique, AbortReason reason) {
        add(
                frame,
                fighter,
                "abort",
                "gives up " + (technique == NO_TECHNIQUE ? "its move" : techniqueName(fighter, technique)) + ": "
                        + reason.meaning());
    }

    @Override
    public void moveStarted(int frame, int fighter, String move) {
        add(frame, fighter, "move", "plays " + move);
    }

    @Override
    public void damaged(int frame, int victim, int attacker, DamageSource source, int damage) {
        String cause = attacker == victim ? "" : label(attacker) + "'s ";
        add(
                frame,
                victim,
                "damage",
                "loses " + damage + " to " + cause + Words.key(source).replace('-', ' ') + ", and has "
                        + fight().body(victim).vitals().health() + " left");
    }

    @Override
    public void shieldAbsorbed(int frame, int victim, int attacker, int damage) {
        add(frame, victim, "shield", "takes " + damage + " from " + label(attacker) + " on its shield");
    }

    @Override
    public void reeled(int frame, int fighter, Activity activity) {
        add(frame, fighter, "reel", "is " + Words.key(activity));
    }

    @Override
    public void died(int frame, int fighter, int killer) {
        add(frame, fighter, "death", "dies");
    }

    @Override
    public void blowBlocked(int frame, int attacker, int victim) {
        add(frame, victim, "block", "blocks " + label(attacker));
    }

    @Override
    public void guarded(int frame, int fighter, int attacker) {
        add(frame, fighter, "guard", "guards against " + label(attacker));
    }

    @Override
    public void disarmed(int frame, int victim, int thief) {
        add(frame, thief, "disarm", "disarms " + label(victim));
    }

    @Override
    public void shotFired(int frame, Shot shot) {
        add(frame, shot.shooter, "shot", "fires at " + label(shot.target) + " from " + units(shot.range));
    }

    @Override
    public void did(int frame, int fighter, Deed deed, int other) {
        add(frame, fighter, Words.key(deed), deed.phrase() + (other == NOBODY ? "" : " " + label(other)));
    }

    @Override
    public void decided(int frame, int fighter, Decision decision) {
        if (decision.isChange()) {
            List<Event.Option> options = IntStream.range(0, decision.weighed())
                    .mapToObj(action -> new Event.Option(
                            decision.actions().get(action),
                            decision.score(action),
                            Optional.of(decision.reason(action)).filter(reason -> !reason.isEmpty())))
                    .toList();
            String text = decision.chosen() == Decision.NONE
                    ? "has no action to run"
                    : "decides on " + decision.actions().get(decision.chosen());
            events.add(new Event(frame, fighter, Event.DECISION, text, options));
        }
    }

    @Override
    public void looted(int frame, int fighter, String item) {
        add(frame, fighter, "loot", "loots: " + item);
    }

    @Override
    public void droppedItem(int frame, int fighter, String item) {
        add(frame, fighter, "drop", "drops: " + item);
    }

    @Override
    public void alertChanged(int frame, int fighter, AlertLevel level) {
        add(frame, fighter, "alert", "is at alert level " + level);
    }

    @Override
    public void behaviorChanged(int frame, int fighter, CombatBehavior behavior) {
        add(frame, fighter, "behavior", "follows " + behavior);
    }

    private List<Event.Option> options(int fighter, WeightTable table) {
        return IntStream.range(table.first(), table.end())
                .mapToObj(each -> new Event.Option(
                        techniqueName(fighter, each),
                        table.weight(each),
                        Optional.ofNullable(table.zeroReason(each)).map(ZeroReason::key)))
                .toList();
    }

    private void add(int frame, int fighter, String kind, String text) {
        events.add(new Event(frame, fighter, kind, text, List.of()));
    }

    private static String units(double distance) {
        return Figures.fixed(distance, 0) + " u";
    }
}
