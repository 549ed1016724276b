package aiprof.simulator.partner;

import aiprof.model.partner.Scoring;
import aiprof.model.profile.partner.ActionType;
import aiprof.simulator.core.Body;
import aiprof.simulator.core.DamageSource;
import aiprof.simulator.core.FightListener;
import aiprof.simulator.core.Mind;
import aiprof.simulator.core.Purpose;
import aiprof.simulator.events.Decision;
import aiprof.simulator.events.Deed;
import aiprof.simulator.math.Vec3;
import aiprof.simulator.melee.Brawl;
import aiprof.simulator.moves.Strike;
import aiprof.simulator.partner.self.Acquaintance;
import aiprof.simulator.partner.self.Peer;
import aiprof.simulator.partner.self.Self;
import aiprof.simulator.senses.Perceiver;
import aiprof.simulator.senses.Sounds;
import aiprof.simulator.senses.Start;
import aiprof.simulator.senses.Stimulus;
import aiprof.simulator.senses.VisionField;
import aiprof.simulator.site.AlarmListener;
import java.util.List;
import java.util.Optional;

/**
 * A utility AI: at each decision it updates its perception, then runs the first action that is possible and scores
 * above 0.
 */
public final class PartnerMind implements Mind, Perceiver, AlarmListener, Peer {
    private final Self self;
    private final Start start;
    private final Gauges gauges;
    private final Option[] options;
    private final List<ActionType> types;
    private final Decision decision;
    private final int thinkInterval;
    private final int scopedInterval;
    private int current;
    private int nextThink;

    /** Takes control of a body already registered for melee, and gives it its weapon. */
    public PartnerMind(Body body, PartnerSpec spec, Start start) {
        this.start = start;
        self = new Self(body, spec.file());
        gauges = new Gauges(self);
        options =
                spec.actions().stream().map(action -> new Option(action, self)).toArray(Option[]::new);
        types = spec.actions().stream().map(Scoring::type).toList();
        decision = new Decision(spec.actions().stream().map(Scoring::label).toList());
        thinkInterval = spec.file().senses().thinkInterval().get();
        scopedInterval = Math.max(
                1, Math.round(thinkInterval / spec.file().sniping().thinkRate().get()));
        Sounds.of(self.fight);
        self.gun.equip(spec.loadout());
        Brawl.of(self.fight).fistsOf(body).blockLikeAPlayer(() -> self.guarding);
        body.setMind(this);
    }

    @Override
    public Self self() {
        return self;
    }

    @Override
    public void reset() {
        self.reset(start);
        gauges.reset();
        for (Option option : options) {
            option.reset();
        }
        current = Decision.NONE;
        nextThink = self.body.dice().between(Purpose.START, 0, thinkInterval);
    }

    @Override
    public void think() {
        self.guarding = false;
        Acquaintance enemy = self.loyalties.target();
        if (self.now() >= nextThink || (enemy != null && !enemy.body.isAlive())) {
            self.lookout.look();
            self.loyalties.update();
            gauges.update();
            decide();
            nextThink = self.now() + (self.lookout.isScoped() ? scopedInterval : thinkInterval);
        }
        if (current != Decision.NONE) {
            options[current].behaviour.act();
        }
    }

    @Override
    public void hurt(Body attacker, DamageSource source, int damage) {
        if (attacker == self.body) {
            return;
        }
        self.loyalties.attackedBy(attacker);
        Strike blow = source == DamageSource.BLOW
                ? Brawl.of(self.fight).fistsOf(attacker).playing()
                : null;
        if (blow != null) {
            self.wasHitLow = blow.traits().low() && !blow.traits().high();
        }
    }

    @Override
    public double earshot() {
        return self.file.senses().hearing().get();
    }

    @Override
    public void hear(Stimulus sound, Body source, double x, double z) {
        // The sound of a shot hitting the partner must not overwrite the shooter's known position.
        if (self.lookout.of(source).isEnemy() && self.walker.distanceTo(x, z) > 0) {
            self.lookout.hear(source, x, z);
        }
    }

    @Override
    public void hearAlarm(int groups, boolean summoned, Body enemy, double x, double z) {
        self.did(Deed.HEARD_ALARM);
        self.lookout.learn(enemy, x, z);
    }

    @Override
    public VisionField visionField() {
        return self.lookout.field();
    }

    @Override
    public Vec3 lookDirection(Vec3 result) {
        return result.set(self.body.facingX(), 0, self.body.facingZ());
    }

    /** The name of the action that is running; empty if none is. */
    public Optional<String> action() {
        return current == Decision.NONE
                ? Optional.empty()
                : Optional.of(decision.actions().get(current));
    }

    /** Whether the partner loots or returns home after a fight, and has not yet finished. */
    public boolean isTidyingUp() {
        boolean atRest = current == Decision.NONE
                || types.get(current) == ActionType.Wait
                || types.get(current) == ActionType.Roam;
        return !atRest && (types.contains(ActionType.Loot) || types.contains(ActionType.Return));
    }

    private void decide() {
        FightListener listener = self.fight.listener();
        boolean weighsAll = listener.wantsSamples();
        int chosen = Decision.NONE;
        for (int index = 0; index < options.length && (weighsAll || chosen == Decision.NONE); index++) {
            if (options[index].weigh(gauges, decision, index, weighsAll) && chosen == Decision.NONE) {
                chosen = index;
            }
        }
        decision.conclude(chosen, chosen != current);
        listener.decided(self.now(), self.body.index(), decision);
        if (chosen != current) {
            if (current != Decision.NONE) {
                options[current].stop(self.now());
            }
            current = chosen;
            if (chosen != Decision.NONE) {
                options[chosen].start(self.now());
            }
        }
    }
}
