package aiprof.simulator.mind.partner;

import aiprof.model.mechanics.fighter.ActionScoring;
import aiprof.model.profile.partner.PartnerActionType;
import aiprof.simulator.mind.melee.MeleeSimulation;
import aiprof.simulator.world.AiEvent;
import aiprof.simulator.world.Body;
import aiprof.simulator.world.DamageSource;
import aiprof.simulator.world.FightListener;
import aiprof.simulator.world.Mind;
import aiprof.simulator.world.PartnerDecision;
import aiprof.simulator.world.RandomPurpose;
import aiprof.simulator.world.arena.AlarmListener;
import aiprof.simulator.world.moves.CompiledAttack;
import aiprof.simulator.world.senses.PerceivingMind;
import aiprof.simulator.world.senses.SoundPropagation;
import aiprof.simulator.world.senses.StartingAwareness;
import aiprof.simulator.world.senses.Stimulus;
import aiprof.simulator.world.senses.VisionField;
import aiprof.simulator.world.terrain.Vec3;
import java.util.List;
import java.util.Optional;

/**
 * A utility AI: at each decision it updates its perception, then runs the first action that is possible and scores
 * above 0.
 */
public final class PartnerMind implements Mind, PerceivingMind, AlarmListener, PartnerPeer {
    private final PartnerContext partnerContext;
    private final StartingAwareness start;
    private final ConsiderationReader considerationReader;
    private final ScoredAction[] scoredActions;
    private final List<PartnerActionType> types;
    private final PartnerDecision decision;
    private final int thinkInterval;
    private final int scopedInterval;
    private int current;
    private int nextThink;

    /** Takes control of a body already registered for melee, and gives it its weapon. */
    public PartnerMind(Body body, PartnerSpec spec, StartingAwareness start) {
        this.start = start;
        partnerContext = new PartnerContext(body, spec.file());
        considerationReader = new ConsiderationReader(partnerContext);
        scoredActions = spec.actions().stream()
                .map(action -> new ScoredAction(action, partnerContext))
                .toArray(ScoredAction[]::new);
        types = spec.actions().stream().map(ActionScoring::type).toList();
        decision = new PartnerDecision(
                spec.actions().stream().map(ActionScoring::label).toList());
        thinkInterval = spec.file().senses().thinkInterval().get();
        scopedInterval = Math.max(
                1, Math.round(thinkInterval / spec.file().sniping().thinkRate().get()));
        SoundPropagation.of(partnerContext.fight);
        partnerContext.gun.equip(spec.loadout());
        MeleeSimulation.of(partnerContext.fight).fistsOf(body).blockLikeAPlayer(() -> partnerContext.guarding);
        body.setMind(this);
    }

    @Override
    public PartnerContext self() {
        return partnerContext;
    }

    @Override
    public void reset() {
        partnerContext.reset(start);
        considerationReader.reset();
        for (ScoredAction scoredAction : scoredActions) {
            scoredAction.reset();
        }
        current = PartnerDecision.NONE;
        nextThink = partnerContext.body.randomStreams().between(RandomPurpose.START, 0, thinkInterval);
    }

    @Override
    public void think() {
        partnerContext.guarding = false;
        KnownFighter enemy = partnerContext.partnerRelations.target();
        if (partnerContext.now() >= nextThink || (enemy != null && !enemy.body.isAlive())) {
            partnerContext.partnerPerception.look();
            partnerContext.partnerRelations.update();
            considerationReader.update();
            decide();
            nextThink = partnerContext.now()
                    + (partnerContext.partnerPerception.isScoped() ? scopedInterval : thinkInterval);
        }
        if (current != PartnerDecision.NONE) {
            scoredActions[current].actionExecutor.act();
        }
    }

    @Override
    public void hurt(Body attacker, DamageSource source, int damage) {
        if (attacker == partnerContext.body) {
            return;
        }
        partnerContext.partnerRelations.attackedBy(attacker);
        CompiledAttack blow = source == DamageSource.BLOW
                ? MeleeSimulation.of(partnerContext.fight).fistsOf(attacker).playing()
                : null;
        if (blow != null) {
            partnerContext.wasHitLow = blow.traits().low() && !blow.traits().high();
        }
    }

    @Override
    public double earshot() {
        return partnerContext.file.senses().hearing().get();
    }

    @Override
    public void hear(Stimulus sound, Body source, double x, double z) {
        // The sound of a shot hitting the partner must not overwrite the shooter's known position.
        if (partnerContext.partnerPerception.of(source).isEnemy()
                && partnerContext.partnerMovement.distanceTo(x, z) > 0) {
            partnerContext.partnerPerception.hear(source, x, z);
        }
    }

    @Override
    public void hearAlarm(int groups, boolean summoned, Body enemy, double x, double z) {
        partnerContext.did(AiEvent.HEARD_ALARM);
        partnerContext.partnerPerception.learn(enemy, x, z);
    }

    @Override
    public VisionField visionField() {
        return partnerContext.partnerPerception.field();
    }

    @Override
    public Vec3 lookDirection(Vec3 result) {
        return result.set(partnerContext.body.facingX(), 0, partnerContext.body.facingZ());
    }

    /** The name of the action that is running; empty if none is. */
    public Optional<String> action() {
        return current == PartnerDecision.NONE
                ? Optional.empty()
                : Optional.of(decision.actions().get(current));
    }

    /** Whether the partner loots or returns home after a fight, and has not yet finished. */
    public boolean isTidyingUp() {
        boolean atRest = current == PartnerDecision.NONE
                || types.get(current) == PartnerActionType.Wait
                || types.get(current) == PartnerActionType.Roam;
        return !atRest && (types.contains(PartnerActionType.Loot) || types.contains(PartnerActionType.Return));
    }

    private void decide() {
        FightListener listener = partnerContext.fight.listener();
        boolean weighsAll = listener.wantsSamples();
        int chosen = PartnerDecision.NONE;
        for (int index = 0; index < scoredActions.length && (weighsAll || chosen == PartnerDecision.NONE); index++) {
            if (scoredActions[index].weigh(considerationReader, decision, index, weighsAll)
                    && chosen == PartnerDecision.NONE) {
                chosen = index;
            }
        }
        decision.conclude(chosen, chosen != current);
        listener.decided(partnerContext.now(), partnerContext.body.index(), decision);
        if (chosen != current) {
            if (current != PartnerDecision.NONE) {
                scoredActions[current].stop(partnerContext.now());
            }
            current = chosen;
            if (chosen != PartnerDecision.NONE) {
                scoredActions[chosen].start(partnerContext.now());
            }
        }
    }
}
