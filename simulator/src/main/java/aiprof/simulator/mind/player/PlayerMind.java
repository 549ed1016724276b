package aiprof.simulator.mind.player;

import aiprof.model.profile.partner.PartnerActionType;
import aiprof.simulator.mind.partner.PartnerActionExecutor;
import aiprof.simulator.mind.partner.PartnerFighterMemory;
import aiprof.simulator.mind.partner.PartnerMind;
import aiprof.simulator.mind.partner.PartnerSpec;
import aiprof.simulator.world.AiEventType;
import aiprof.simulator.world.Body;
import aiprof.simulator.world.HealthAndShields;
import aiprof.simulator.world.moves.MeleeMovePlayer;
import aiprof.simulator.world.moves.MeleeSimulation;
import aiprof.simulator.world.senses.StartingAwareness;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * A person at the controls of the game's player. It perceives and chooses its actions as any partner does, and carries
 * them out by the player's rules.
 */
public final class PlayerMind extends PartnerMind {
    private static final List<PartnerActionType> GUN_ACTIONS = List.of(
            PartnerActionType.Shoot,
            PartnerActionType.Snipe,
            PartnerActionType.Suppress,
            PartnerActionType.TakeCover,
            PartnerActionType.TakePosition,
            PartnerActionType.Reload,
            PartnerActionType.PickUp);

    final MeleeMovePlayer moves;
    final PlayerInputRules controls;
    final PlayerFootwork footwork;
    final PlayerHealingState hypos;

    private @Nullable PlayerSupplies starting;

    /** Takes control of a body already registered for melee, and gives it its weapon. */
    public PlayerMind(Body body, PartnerSpec skill, PlayerSpec spec, StartingAwareness start) {
        super(body, skill, start);
        PlayStyle style = spec.style();
        moves = MeleeSimulation.of(fight).movesOf(body);
        controls = new PlayerInputRules(moves, style.allows(PlayerRestriction.BLOCK));
        footwork = new PlayerFootwork(this);
        hypos = new PlayerHealingState(body, spec);
        fight.add(hypos);
        gun.timeBy(spec.timings());
        gun.waitOutReloads();
        shooter.followPlayerRules(new AimAssist(this)::pull);
        replace(PartnerActionType.Strike, new PlayerMeleeAction(this, spec));
        style.only()
                .filter(PlayerStrategy::shoots)
                .ifPresent(strategy -> replace(
                        PartnerActionType.Shoot,
                        new KeepAwayAction(this, strategy.kind() == PlayerStrategy.Kind.RETREAT)));
        if (!style.allows(PlayerRestriction.SHOOT)) {
            GUN_ACTIONS.forEach(type -> replace(type, PartnerActionExecutor.ruledOut("it is not to shoot")));
        }
        if (!style.allows(PlayerRestriction.DODGE)) {
            movement.neverSidestep();
            replace(PartnerActionType.Escape, PartnerActionExecutor.ruledOut("it is not to dodge"));
        }
    }

    /** Sets what it starts the next duels with; null for what its character has. */
    public void startWith(@Nullable PlayerSupplies supplies) {
        starting = supplies;
    }

    /** What it would carry into another fight, once its hypos have worked and any overpower has drained. */
    public PlayerSupplies supplies() {
        HealthAndShields health = body.healthAndShields();
        return new PlayerSupplies(
                body.isAlive() ? Math.min(hypos.expectedHealth(), health.maxHealth()) : 0,
                health.shield(),
                hypos.count(),
                gun.contents());
    }

    @Override
    public void reset() {
        super.reset();
        controls.reset();
        if (starting != null) {
            body.healthAndShields().setHealth(starting.health());
            body.healthAndShields().setShield(starting.shield());
            hypos.setCount(starting.hypos());
            gun.restore(starting.gun());
        }
    }

    @Override
    public void think() {
        int untilInput = controls.busyFrames() - PlayerInputRules.PRESS_FRAMES;
        if (untilInput > 0) {
            body.wakeUp().sleepUntil(now() + untilInput);
            return;
        }
        if (hypos.count() > 0
                && 100L * hypos.expectedHealth()
                        < (long) file.hypoHealth().get()
                                * body.healthAndShields().maxHealth()) {
            hypos.take();
            did(AiEventType.TOOK_HYPO);
        }
        PartnerFighterMemory enemy = target();
        if (enemy != null) {
            controls.lookAt(enemy.x(), enemy.z());
        } else {
            controls.lookAt(body.x() + body.facingX(), body.z() + body.facingZ());
        }
        controls.carryOutPress();
        super.think();
    }

    @Override
    protected void runAlong(double x, double z) {
        controls.sprint(x, z);
    }
}
