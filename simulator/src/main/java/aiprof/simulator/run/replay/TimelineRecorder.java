package aiprof.simulator.run.replay;

import aiprof.model.mechanics.moves.ZeroWeightReason;
import aiprof.model.profile.game.AlertLevel;
import aiprof.model.profile.game.CombatBehavior;
import aiprof.model.source.EnglishWords;
import aiprof.model.source.NumberText;
import aiprof.simulator.setup.Matchup;
import aiprof.simulator.world.AiEventType;
import aiprof.simulator.world.BodyActivity;
import aiprof.simulator.world.DamageSource;
import aiprof.simulator.world.Fight;
import aiprof.simulator.world.FightListener;
import aiprof.simulator.world.FiredShot;
import aiprof.simulator.world.PartnerActionScores;
import aiprof.simulator.world.TechniqueAbortReason;
import aiprof.simulator.world.TechniqueWeightTable;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.stream.IntStream;

/** Records a duel's events as lines of text. */
abstract class TimelineRecorder implements FightListener {
    final List<TimelineEvent> events = new ArrayList<>();

    private final List<List<String>> techniques;

    TimelineRecorder(List<Matchup.Member> members) {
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
    public void techniqueChosen(int frame, int fighter, int technique, TechniqueWeightTable table) {
        events.add(new TimelineEvent(
                frame,
                fighter,
                "pick",
                "picks " + techniqueName(fighter, technique) + " at " + units(table.distance()),
                options(fighter, table, technique)));
    }

    @Override
    public void foundNoTechnique(int frame, int fighter, TechniqueWeightTable table) {
        events.add(new TimelineEvent(
                frame,
                fighter,
                "no-pick",
                "has no usable " + EnglishWords.key(table.branch()) + " at " + units(table.distance()),
                options(fighter, table, NO_TECHNIQUE)));
    }

    @Override
    public void techniqueAborted(int frame, int fighter, int technique, TechniqueAbortReason reason) {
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
                "loses " + damage + " to " + cause + EnglishWords.key(source).replace('-', ' ') + ", and has "
                        + fight().body(victim).healthAndShields().health() + " left");
    }

    @Override
    public void shieldAbsorbed(int frame, int victim, int attacker, int damage) {
        add(frame, victim, "shield", "takes " + damage + " from " + label(attacker) + " on its shield");
    }

    @Override
    public void reeled(int frame, int fighter, BodyActivity activity) {
        add(frame, fighter, "reel", "is " + EnglishWords.key(activity));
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
    public void shotFired(int frame, FiredShot shot) {
        add(frame, shot.shooter, "shot", "fires at " + label(shot.target) + " from " + units(shot.range));
    }

    @Override
    public void did(int frame, int fighter, AiEventType aiEvent, int other) {
        add(frame, fighter, EnglishWords.key(aiEvent), aiEvent.phrase() + (other == NOBODY ? "" : " " + label(other)));
    }

    @Override
    public void decided(int frame, int fighter, PartnerActionScores decision) {
        if (decision.isChange()) {
            List<TimelineEvent.Option> options = IntStream.range(0, decision.weighed())
                    .mapToObj(action -> new TimelineEvent.Option(
                            decision.actions().get(action),
                            decision.score(action),
                            Optional.of(decision.reason(action)).filter(reason -> !reason.isEmpty()),
                            action == decision.chosen()))
                    .toList();
            String text = decision.chosen() == PartnerActionScores.NONE
                    ? "has no action to run"
                    : "decides on " + decision.actions().get(decision.chosen());
            events.add(new TimelineEvent(frame, fighter, TimelineEvent.DECISION, text, options));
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

    private List<TimelineEvent.Option> options(int fighter, TechniqueWeightTable table, int chosen) {
        return IntStream.range(table.first(), table.end())
                .mapToObj(each -> new TimelineEvent.Option(
                        techniqueName(fighter, each),
                        table.weight(each),
                        Optional.ofNullable(table.zeroReason(each)).map(ZeroWeightReason::key),
                        each == chosen))
                .toList();
    }

    private void add(int frame, int fighter, String kind, String text) {
        events.add(new TimelineEvent(frame, fighter, kind, text, List.of()));
    }

    private static String units(double distance) {
        return NumberText.fixed(distance, 0) + " u";
    }
}
