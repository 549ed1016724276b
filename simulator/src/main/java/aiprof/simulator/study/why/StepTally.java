package aiprof.simulator.study.why;

import aiprof.model.profile.game.AttackType;
import aiprof.model.profile.game.EvadeType;
import aiprof.model.profile.game.MoveType;
import aiprof.model.profile.game.ThrowType;
import aiprof.model.profile.melee.Technique;
import aiprof.simulator.mind.oni.AiStatus;
import aiprof.simulator.mind.oni.OniMind;
import aiprof.simulator.world.AiEvent;
import aiprof.simulator.world.Body;
import aiprof.simulator.world.DamageSource;
import aiprof.simulator.world.Fight;
import aiprof.simulator.world.FightListener;
import aiprof.simulator.world.FiredShot;
import aiprof.simulator.world.SimMath;
import aiprof.simulator.world.TechniqueWeightTable;
import aiprof.simulator.world.gun.Gun;
import aiprof.simulator.world.gun.GunSimulation;
import aiprof.simulator.world.moves.MeleeSimulation;
import java.util.EnumSet;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/** Fights a situation's duels, and counts the steps that the fighter in question takes. */
final class StepTally implements FightListener {
    private static final Set<String> ATTACKS = namesOf(AttackType.values());
    private static final Set<String> THROWS = namesOf(ThrowType.values());

    private final Situation situation;
    private final List<Step> steps;
    private final Fight fight;
    private final Body subject;
    private final Gun gun;

    /** For each technique in question, by its number, the name of its last attack, throw or evade; empty if it has none. */
    private final Map<Integer, String> lastMoves = new HashMap<>();

    /** What has happened in the present second, fight or attack. */
    private final Set<Step> happened = EnumSet.noneOf(Step.class);

    private int[] counts = {};
    private int picked = NO_TECHNIQUE;

    StepTally(Situation situation, long seed) {
        this.situation = situation;
        Sides sides = situation.sides();
        steps = situation.ability().steps();
        fight = sides.compile(situation.settings().withSeed(seed)).newFight(this);
        subject = fight.body(sides.subjectBody());
        gun = GunSimulation.of(fight).gun(subject);
        fight.limitTo(situation.ability().seconds() * SimMath.FRAMES_PER_SECOND);
        for (int index = 0; situation.prolonged() && index < fight.size(); index++) {
            fight.body(index).healthAndShields().makeImmortal();
        }
        Body enemy = fight.body(sides.enemyBody());
        situation.stillEnemy().ifPresent(still -> enemy.setMind(still.mind(sides.enemy(), enemy, subject)));
        for (Technique technique : situation.watched()) {
            lastMoves.put(sides.subject().melee().orElseThrow().techniques().indexOf(technique), lastMoveOf(technique));
        }
    }

    /** The count of each step in one duel. */
    int[] fight(int duel) {
        counts = new int[steps.size()];
        happened.clear();
        picked = NO_TECHNIQUE;
        fight.run(duel);
        countWhatHappened();
        return counts;
    }

    @Override
    public void duelStarted(long duel) {
        situation
                .stillEnemy()
                .ifPresent(still -> still.place(fight.body(situation.sides().enemyBody()), subject, duel));
        happened.add(Step.FIGHTS);
    }

    @Override
    public boolean wantsSamples() {
        return true;
    }

    @Override
    public void sample(Fight unused) {
        if (fight.frame() % OniMind.TICK != 1) {
            return;
        }
        if (fight.frame() % SimMath.FRAMES_PER_SECOND == 1) {
            begin(Step.SECONDS);
        }
        if (subject.mind() instanceof OniMind mind && subject.isAlive()) {
            note(Step.IN_COMBAT, mind.isInCombat());
            note(Step.IN_MELEE, mind.aiStatus() == AiStatus.IN_MELEE);
            note(Step.LOADED, mind.isInCombat() && gun.isUsable());
            note(Step.GUN_RAISED, mind.aiStatus() == AiStatus.SHOOTING);
            note(Step.DODGED_GUNFIRE, mind.isDodgingGunfire());
        }
    }

    @Override
    public void did(int frame, int fighter, AiEvent event, int other) {
        if (isSubject(fighter)) {
            boolean knows = event == AiEvent.SAW || event == AiEvent.ENGAGED;
            note(Step.GLIMPSED, knows || event == AiEvent.GLIMPSED);
            note(Step.RECOGNISED, knows);
            note(Step.IN_COMBAT, event == AiEvent.ENGAGED);
            note(Step.HEARD, event == AiEvent.HEARD);
            note(Step.HEARD_ALARM, event == AiEvent.HEARD_ALARM);
            note(Step.WENT_TO_LOOK, event == AiEvent.PURSUED || event == AiEvent.ENGAGED);
            note(Step.RAN_FOR_CONSOLE, event == AiEvent.RAN_FOR_ALARM);
            note(Step.RAISED_ALARM, event == AiEvent.RAISED_ALARM);
        }
    }

    @Override
    public void moveStarted(int frame, int fighter, String move) {
        if (isSubject(fighter)) {
            note(Step.STRUCK, ATTACKS.contains(move) || THROWS.contains(move));
            note(Step.THREW, THROWS.contains(move));
            int technique =
                    MeleeSimulation.of(fight).movesOf(subject).controller().technique();
            note(Step.PLAYED_OUT, move.equals(lastMoves.get(technique == NO_TECHNIQUE ? picked : technique)));
        } else if (isEnemy(fighter) && ATTACKS.contains(move)) {
            begin(Step.ATTACKS_FACED);
        }
    }

    @Override
    public void attackNoticed(int frame, int fighter, boolean choseToDodge) {
        note(Step.NOTICED, isSubject(fighter));
        note(Step.CHOSE_TO_DODGE, isSubject(fighter) && choseToDodge);
    }

    @Override
    public void guarded(int frame, int fighter, int attacker) {
        note(Step.GUARDED, isSubject(fighter));
    }

    @Override
    public void blowBlocked(int frame, int attacker, int victim) {
        note(Step.BLOCKED, isSubject(victim));
    }

    @Override
    public void dodged(int frame, int fighter, int attacker) {
        note(Step.EVADED, isSubject(fighter));
    }

    @Override
    public void techniqueChosen(int frame, int fighter, int technique, TechniqueWeightTable table) {
        if (isSubject(fighter)) {
            picked = technique;
            note(Step.PICKED, lastMoves.containsKey(technique));
            for (int each = table.first(); each < table.end(); each++) {
                note(
                        Step.HAD_WEIGHT,
                        lastMoves.containsKey(each) && (each == technique || table.zeroReason(each) == null));
            }
        }
    }

    @Override
    public void techniquePerformed(int frame, int fighter, int technique) {
        note(Step.PLAYED_OUT, isSubject(fighter) && "".equals(lastMoves.get(technique)));
    }

    @Override
    public void shotFired(int frame, FiredShot shot) {
        note(Step.FIRED, isSubject(shot.shooter));
        note(Step.UNDER_FIRE, isEnemy(shot.shooter));
    }

    @Override
    public void damaged(int frame, int victim, int attacker, DamageSource source, int damage) {
        if (isSubject(attacker) && isEnemy(victim)) {
            note(Step.HURT_BY_HAND, source.isMelee());
            note(Step.HURT_BY_GUN, source.isWeapon());
        }
    }

    @Override
    public void shieldAbsorbed(int frame, int victim, int attacker, int damage) {
        note(Step.HURT_BY_GUN, isSubject(attacker) && isEnemy(victim) && happened.contains(Step.GUN_RAISED));
    }

    private void begin(Step unit) {
        if (unit == steps.get(0) || (unit == Step.SECONDS && steps.get(0) == Step.UNDER_FIRE)) {
            countWhatHappened();
            happened.removeIf(step -> !step.lasts());
            happened.add(unit);
        }
    }

    private void countWhatHappened() {
        for (int step = 0; step < counts.length && happened.contains(steps.get(0)); step++) {
            counts[step] += happened.contains(steps.get(step)) ? 1 : 0;
        }
    }

    private void note(Step step, boolean happens) {
        if (happens) {
            happened.add(step);
        }
    }

    private boolean isSubject(int fighter) {
        return fighter == subject.index();
    }

    private boolean isEnemy(int fighter) {
        return fight.body(fighter).side() != subject.side();
    }

    private static String lastMoveOf(Technique technique) {
        return technique.moves().stream()
                .flatMap(move -> move.knownType().stream())
                .filter(type -> type instanceof AttackType || type instanceof ThrowType || type instanceof EvadeType)
                .map(MoveType::name)
                .reduce("", (earlier, later) -> later);
    }

    private static Set<String> namesOf(Enum<?>[] moves) {
        return Stream.of(moves).map(Enum::name).collect(Collectors.toUnmodifiableSet());
    }
}
