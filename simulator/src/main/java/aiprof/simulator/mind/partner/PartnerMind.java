package aiprof.simulator.mind.partner;

import aiprof.model.field.FloatValue;
import aiprof.model.mechanics.fighter.PartnerActionScoring;
import aiprof.model.profile.partner.PartnerActionType;
import aiprof.model.profile.partner.SparringPartner;
import aiprof.simulator.mind.MindContext;
import aiprof.simulator.world.AiEventType;
import aiprof.simulator.world.Body;
import aiprof.simulator.world.DamageSource;
import aiprof.simulator.world.FightListener;
import aiprof.simulator.world.PartnerActionScores;
import aiprof.simulator.world.RandomPurpose;
import aiprof.simulator.world.arena.AlarmListener;
import aiprof.simulator.world.moves.CompiledAttack;
import aiprof.simulator.world.moves.MeleeSimulation;
import aiprof.simulator.world.senses.PerceivingMind;
import aiprof.simulator.world.senses.StartingAwareness;
import aiprof.simulator.world.senses.StimulusType;
import aiprof.simulator.world.senses.VisionField;
import aiprof.simulator.world.terrain.Vec3;
import java.util.List;
import java.util.Objects;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

/**
 * A utility AI: at each decision it updates its perception, then runs the first action that is possible and scores
 * above 0.
 */
public class PartnerMind extends MindContext implements PerceivingMind, AlarmListener {
    public final SparringPartner file;
    public final PartnerMeleeChooser habits;
    final LootableItems lootableItems;
    final PartnerPerception perception;
    final PartnerRelations relations;
    public final PartnerMovement movement;
    public final PartnerShooter shooter;

    /** Whether it is running away, which others can tell. */
    boolean fleeing;

    /** The frame on which it last stopped fleeing, and the guard that it was running to. */
    int fledFrame;

    @Nullable
    Body protector;
    /** Whether it will block a blow that lands on this frame. */
    boolean guarding;
    /** Whether the last blow that it took was a low one. */
    boolean wasHitLow;

    private final StartingAwareness start;
    private final ConsiderationInputEvaluator considerations;
    private final PartnerActionState[] actions;
    private final List<PartnerActionType> types;
    private final PartnerActionScores decision;
    private final int thinkInterval;
    private final int scopedInterval;
    private int current;
    private int nextThink;

    /** Takes control of a body already registered for melee, and gives it its weapon. */
    public PartnerMind(Body body, PartnerSpec spec, StartingAwareness start) {
        super(body);
        this.start = start;
        file = spec.file();
        lootableItems = LootableItems.of(fight);
        lootableItems.give(body, file.items());
        perception = new PartnerPerception(this, file);
        relations = new PartnerRelations(this, file.social());
        movement = new PartnerMovement(this);
        shooter = new PartnerShooter(this, file);
        habits = new PartnerMeleeChooser(this);
        considerations = new ConsiderationInputEvaluator(this);
        actions = spec.actions().stream()
                .map(action -> new PartnerActionState(action, this))
                .toArray(PartnerActionState[]::new);
        types = spec.actions().stream().map(PartnerActionScoring::type).toList();
        decision = new PartnerActionScores(
                spec.actions().stream().map(PartnerActionScoring::label).toList());
        thinkInterval = file.senses().thinkInterval().get();
        scopedInterval = Math.max(
                1, Math.round(thinkInterval / file.sniping().thinkRate().get()));
        gun.equip(spec.loadout());
        MeleeSimulation.of(fight).movesOf(body).blockLikeAPlayer(() -> guarding);
        body.setMind(this);
    }

    @Override
    public void reset() {
        fleeing = false;
        fledFrame = -SparringPartner.LONGEST;
        protector = null;
        guarding = false;
        wasHitLow = false;
        start.orient(body);
        perception.reset(start);
        relations.reset();
        movement.reset();
        shooter.reset();
        considerations.reset();
        for (PartnerActionState scoredAction : actions) {
            scoredAction.reset();
        }
        current = PartnerActionScores.NONE;
        nextThink = body.randomStreams().between(RandomPurpose.START, 0, thinkInterval);
    }

    @Override
    public void think() {
        guarding = false;
        PartnerFighterMemory enemy = relations.target();
        if (now() >= nextThink || (enemy != null && !enemy.body.isAlive())) {
            perception.look();
            relations.update();
            considerations.update();
            decide();
            nextThink = now() + (perception.isScoped() ? scopedInterval : thinkInterval);
        }
        if (current != PartnerActionScores.NONE) {
            actions[current].actionExecutor.act();
        }
    }

    @Override
    public void hurt(Body attacker, DamageSource source, int damage) {
        if (attacker == body) {
            return;
        }
        relations.attackedBy(attacker);
        CompiledAttack blow = source == DamageSource.BLOW
                ? MeleeSimulation.of(fight).movesOf(attacker).playing()
                : null;
        if (blow != null) {
            wasHitLow = blow.traits().low() && !blow.traits().high();
        }
    }

    @Override
    public boolean isPlayer() {
        return true;
    }

    @Override
    public double earshot() {
        return file.senses().hearing().get();
    }

    @Override
    public void hear(StimulusType sound, Body source, double x, double z) {
        // The sound of a shot hitting the partner must not overwrite the shooter's known position.
        if (perception.of(source).isEnemy() && distanceTo(x, z) > 0) {
            perception.hear(source, x, z);
        }
    }

    @Override
    public void hearAlarm(int groups, boolean summoned, Body enemy, double x, double z) {
        did(AiEventType.HEARD_ALARM);
        perception.learn(enemy, x, z);
    }

    @Override
    public VisionField visionField() {
        return perception.field();
    }

    @Override
    public Vec3 lookDirection(Vec3 result) {
        return result.set(body.facingX(), 0, body.facingZ());
    }

    /** The name of the action that is running; empty if none is. */
    public Optional<String> action() {
        return current == PartnerActionScores.NONE
                ? Optional.empty()
                : Optional.of(decision.actions().get(current));
    }

    /** Whether the partner loots or returns home after a fight, and has not yet finished. */
    public boolean isTidyingUp() {
        boolean atRest = current == PartnerActionScores.NONE
                || types.get(current) == PartnerActionType.Wait
                || types.get(current) == PartnerActionType.Roam;
        return !atRest && (types.contains(PartnerActionType.Loot) || types.contains(PartnerActionType.Return));
    }

    /** Has another executor carry out every action of a type. */
    protected final void replace(PartnerActionType type, PartnerActionExecutor executor) {
        for (int index = 0; index < actions.length; index++) {
            if (types.get(index) == type) {
                actions[index].actionExecutor = executor;
            }
        }
    }

    /** Runs for one frame along a unit direction, on the way to somewhere. */
    protected void runAlong(double x, double z) {
        body.locomotion().run(x, z);
    }

    /** The enemy that it has chosen, if any. */
    public final @Nullable PartnerFighterMemory target() {
        return relations.target();
    }

    /** Whether the other has been in sight for long enough to be attacked. */
    public final boolean hasReactedTo(PartnerFighterMemory other) {
        return perception.hasReactedTo(other);
    }

    boolean roll(FloatValue percent) {
        return body.randomStreams().roll(RandomPurpose.PARTNER_CHOICE, percent.get());
    }

    /** The current target. Only for actions that require an enemy. */
    public final PartnerFighterMemory enemy() {
        return Objects.requireNonNull(relations.target(), "the action needs an enemy");
    }

    double distanceTo(PartnerFighterMemory other) {
        return distanceTo(other.x(), other.z());
    }

    static double healthPercent(Body body) {
        return 100.0
                * body.healthAndShields().health()
                / body.healthAndShields().maxHealth();
    }

    private void decide() {
        FightListener listener = fight.listener();
        boolean weighsAll = listener.wantsSamples();
        int chosen = PartnerActionScores.NONE;
        for (int index = 0; index < actions.length && (weighsAll || chosen == PartnerActionScores.NONE); index++) {
            if (actions[index].weigh(considerations, decision, index, weighsAll)
                    && chosen == PartnerActionScores.NONE) {
                chosen = index;
            }
        }
        decision.conclude(chosen, chosen != current);
        listener.decided(now(), body.index(), decision);
        if (chosen != current) {
            if (current != PartnerActionScores.NONE) {
                actions[current].stop(now());
            }
            current = chosen;
            if (chosen != PartnerActionScores.NONE) {
                actions[chosen].start(now());
            }
        }
    }
}
