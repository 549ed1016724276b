package aiprof.simulator.study.why;

import aiprof.model.profile.game.AttackType;
import aiprof.model.profile.game.EvadeType;
import aiprof.model.profile.game.MoveType;
import aiprof.model.profile.game.ThrowType;
import aiprof.model.profile.melee.Technique;
import aiprof.simulator.mind.oni.AiStatus;
import aiprof.simulator.mind.oni.OniMind;
import aiprof.simulator.world.AiEventType;
import aiprof.simulator.world.Body;
import aiprof.simulator.world.DamageSource;
import aiprof.simulator.world.Fight;
import aiprof.simulator.world.FightListener;
import aiprof.simulator.world.FiredShot;
import aiprof.simulator.world.SimMath;
import aiprof.simulator.world.TechniqueWeightTable;
import aiprof.simulator.world.gun.Gun;
import aiprof.simulator.world.gun.GunsAndProjectilesSimulation;
import aiprof.simulator.world.moves.MeleeSimulation;
import java.util.EnumSet;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/** Fights a situation's duels, and counts the steps that the fighter in question takes. */
final class AbilityStepCounter implements FightListener {
    private static final Set<String> ATTACKS = namesOf(AttackType.values());
    private static final Set<String> THROWS = namesOf(ThrowType.values());

    private final AbilityTestFight situation;
    private final List<AbilityStep> steps;
    private final Fight fight;
    private final Body subject;
    private final Gun gun;

    /** For each technique in question, by its number, the name of its last attack, throw or evade; empty if it has none. */
    private final Map<Integer, String> lastMoves = new HashMap<>();

    /** What has happened in the present second, fight or attack. */
    private final Set<AbilityStep> happened = EnumSet.noneOf(AbilityStep.class);

    private int[] counts = {};
    private int picked = NO_TECHNIQUE;

    AbilityStepCounter(AbilityTestFight situation, long seed) {
        this.situation = situation;
        Sides sides = situation.sides();
        steps = situation.ability().steps();
        fight = sides.compile(situation.settings().withSeed(seed)).newFight(this);
        subject = fight.body(sides.subjectBody());
        gun = GunsAndProjectilesSimulation.of(fight).gun(subject);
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
        happened.add(AbilityStep.FIGHTS);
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
            begin(AbilityStep.SECONDS);
        }
        if (subject.mind() instanceof OniMind mind && subject.isAlive()) {
            note(AbilityStep.IN_COMBAT, mind.isInCombat());
            note(AbilityStep.IN_MELEE, mind.aiStatus() == AiStatus.IN_MELEE);
            note(AbilityStep.LOADED, mind.isInCombat() && gun.isUsable());
            note(AbilityStep.GUN_RAISED, mind.aiStatus() == AiStatus.SHOOTING);
            note(AbilityStep.DODGED_GUNFIRE, mind.isDodgingGunfire());
        }
    }

    @Override
    public void did(int frame, int fighter, AiEventType event, int other) {
        if (isSubject(fighter)) {
            boolean knows = event == AiEventType.SAW || event == AiEventType.ENGAGED;
            note(AbilityStep.GLIMPSED, knows || event == AiEventType.GLIMPSED);
            note(AbilityStep.RECOGNISED, knows);
            note(AbilityStep.IN_COMBAT, event == AiEventType.ENGAGED);
            note(AbilityStep.HEARD, event == AiEventType.HEARD);
            note(AbilityStep.HEARD_ALARM, event == AiEventType.HEARD_ALARM);
            note(AbilityStep.WENT_TO_LOOK, event == AiEventType.PURSUED || event == AiEventType.ENGAGED);
            note(AbilityStep.RAN_FOR_CONSOLE, event == AiEventType.RAN_FOR_ALARM);
            note(AbilityStep.RAISED_ALARM, event == AiEventType.RAISED_ALARM);
        }
    }

    @Override
    public void moveStarted(int frame, int fighter, String move) {
        if (isSubject(fighter)) {
            note(AbilityStep.STRUCK, ATTACKS.contains(move) || THROWS.contains(move));
            note(AbilityStep.THREW, THROWS.contains(move));
            int technique =
                    MeleeSimulation.of(fight).movesOf(subject).controller().technique();
            note(AbilityStep.PLAYED_OUT, move.equals(lastMoves.get(technique == NO_TECHNIQUE ? picked : technique)));
        } else if (isEnemy(fighter) && ATTACKS.contains(move)) {
            begin(AbilityStep.ATTACKS_FACED);
        }
    }

    @Override
    public void attackNoticed(int frame, int fighter, boolean choseToDodge) {
        note(AbilityStep.NOTICED, isSubject(fighter));
        note(AbilityStep.CHOSE_TO_DODGE, isSubject(fighter) && choseToDodge);
    }

    @Override
    public void guarded(int frame, int fighter, int attacker) {
        note(AbilityStep.GUARDED, isSubject(fighter));
    }

    @Override
    public void blowBlocked(int frame, int attacker, int victim) {
        note(AbilityStep.BLOCKED, isSubject(victim));
    }

    @Override
    public void dodged(int frame, int fighter, int attacker) {
        note(AbilityStep.EVADED, isSubject(fighter));
    }

    @Override
    public void techniqueChosen(int frame, int fighter, int technique, TechniqueWeightTable table) {
        if (isSubject(fighter)) {
            picked = technique;
            note(AbilityStep.PICKED, lastMoves.containsKey(technique));
            for (int each = table.first(); each < table.end(); each++) {
                note(
                        AbilityStep.HAD_WEIGHT,
                        lastMoves.containsKey(each) && (each == technique || table.zeroReason(each) == null));
            }
        }
    }

    @Override
    public void techniquePerformed(int frame, int fighter, int technique) {
        note(AbilityStep.PLAYED_OUT, isSubject(fighter) && "".equals(lastMoves.get(technique)));
    }

    @Override
    public void shotFired(int frame, FiredShot shot) {
        note(AbilityStep.FIRED, isSubject(shot.shooter));
        note(AbilityStep.UNDER_FIRE, isEnemy(shot.shooter));
    }

    @Override
    public void damaged(int frame, int victim, int attacker, DamageSource source, int damage) {
        if (isSubject(attacker) && isEnemy(victim)) {
            note(AbilityStep.HURT_BY_HAND, source.isMelee());
            note(AbilityStep.HURT_BY_GUN, source.isWeapon());
        }
    }

    @Override
    public void shieldAbsorbed(int frame, int victim, int attacker, int damage) {
        note(
                AbilityStep.HURT_BY_GUN,
                isSubject(attacker) && isEnemy(victim) && happened.contains(AbilityStep.GUN_RAISED));
    }

    private void begin(AbilityStep unit) {
        if (unit == steps.get(0) || (unit == AbilityStep.SECONDS && steps.get(0) == AbilityStep.UNDER_FIRE)) {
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

    private void note(AbilityStep step, boolean happens) {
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
