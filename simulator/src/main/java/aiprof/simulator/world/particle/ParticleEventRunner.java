package aiprof.simulator.world.particle;

import aiprof.model.mechanics.particle.ParticleAction;
import aiprof.model.mechanics.particle.ParticleActionType;
import aiprof.model.profile.game.ParticleEventType;
import aiprof.simulator.world.Body;
import aiprof.simulator.world.SimMath;

/** Runs the actions of a particle's events. */
final class ParticleEventRunner {
    /** How deep one event may set off another, from particle to particle. */
    private static final int DEEPEST = 64;

    private final ParticleEmitterRunner emission;
    private final AttractorSearch attractors;
    private final ParticleDamageApplier damage;
    private final ParticleCollisionDetector collisions;
    private final ParticleMotionActions motion;
    private int depth;

    ParticleEventRunner(
            ParticleEmitterRunner emission,
            AttractorSearch attractors,
            ParticleDamageApplier damage,
            ParticleCollisionDetector collisions) {
        this.emission = emission;
        this.attractors = attractors;
        this.damage = damage;
        this.collisions = collisions;
        motion = new ParticleMotionActions(attractors);
    }

    /** Picks its attractor and runs {@code Create}, unless that has been done. */
    void create(Particle particle) {
        if (!particle.created) {
            particle.created = true;
            particle.origin.set(particle.position);
            particle.attractor = attractors.best(particle);
            run(particle, ParticleEventType.Create);
        }
    }

    void update(Particle particle, double seconds) {
        for (ParticleAction action : particle.spec.actions(ParticleEventType.Update)) {
            if ((particle.actionsOff & action.switchBit()) != 0) {
                continue;
            }
            // Most particles do nothing else, and the large switch is too big to inline.
            if (action.type() == ParticleActionType.MoveLine) {
                ParticleMotionActions.moveLine(particle, seconds);
            } else if (!perform(particle, action, seconds) || particle.dead) {
                return;
            }
        }
    }

    /** Runs an event other than {@code Update}, in which no time passes. */
    void run(Particle particle, ParticleEventType event) {
        ParticleAction[] actions = particle.spec.actions(event);
        int bit = 1 << event.ordinal();
        if (actions.length == 0 || (particle.runningEvents & bit) != 0 || depth == DEEPEST) {
            return;
        }
        particle.coasts = false;
        particle.runningEvents |= bit;
        depth++;
        for (ParticleAction action : actions) {
            if (!perform(particle, action, 0)) {
                break;
            }
        }
        depth--;
        particle.runningEvents &= ~bit;
    }

    void kill(Particle particle) {
        if (!particle.dead) {
            particle.dead = true;
            run(particle, ParticleEventType.Die);
        }
    }

    /** Returns whether the event goes on. */
    private boolean perform(Particle particle, ParticleAction action, double seconds) {
        switch (action.type()) {
            case MoveLine -> ParticleMotionActions.moveLine(particle, seconds);
            case MoveGravity -> ParticleMotionActions.fall(particle, action, seconds);
            case MoveDrift -> motion.drift(particle, action, seconds);
            case MoveResistance -> ParticleMotionActions.resist(particle, action, seconds);
            case SetVelocity -> ParticleMotionActions.setSpeed(particle, particle.read(action, 0));
            case AttractHoming -> motion.home(particle, action, seconds);
            case AttractGravity -> motion.gravitate(particle, action);
            case AttractSpring -> motion.spring(particle, action, seconds);
            case FindAttractor -> findAttractor(particle, action, seconds);
            case Bounce -> collisions.bounce(particle, particle.read(action, 0));
            case StickToWall -> collisions.stick(particle);
            case DamageChar -> {
                return damage.hitCharacter(particle, action, collisions.struckBy(particle));
            }
            case DamageBlast -> damage.blast(particle, action);
            case CollisionEffect -> emission.makeEffect(particle, action, collisions.normalFor(particle));
            case SetLifetime, FadeOut -> setLife(particle, action);
            case Chop -> particle.chopped = true;
            case Die -> kill(particle);
            case Explode -> run(particle, ParticleEventType.Explode);
            case Stop -> run(particle, ParticleEventType.Stop);
            case EmitActivate -> particle.turnOn(action.subject());
            case EmitDeactivate -> particle.turnOff(action.subject());
            case EmitParticles -> emission.emit(particle, action.subject(), particle.read(action, 0));
            case ChangeClass -> emission.changeClass(particle, action.subject());
            case KillLastEmitted, ExplodeLastEmitted, SuperBallTrigger -> signalLastChild(particle, action);
            case EnableNow, DisableNow, EnableAbove, EnableBelow, EnableAtTime, DisableAtTime ->
                switchAction(particle, action);
            case SetVariable, AnimateLinear, AnimateToValue -> changeVariable(particle, action, seconds);
        }
        return true;
    }

    private void findAttractor(Particle particle, ParticleAction action, double seconds) {
        particle.searchWait -= seconds;
        if (particle.searchWait < ParticleSimulation.INSTANT) {
            particle.searchWait = particle.read(action, 0);
            Body before = particle.attractor;
            particle.attractor = attractors.best(particle);
            if (particle.attractor != null && particle.attractor != before) {
                run(particle, ParticleEventType.NewAttractor);
            }
        }
    }

    private static void setLife(Particle particle, ParticleAction action) {
        if (particle.fading) {
            return;
        }
        particle.fading = action.type() == ParticleActionType.FadeOut;
        if (particle.fading) {
            particle.life = SimMath.clamp(particle.read(action, 0), 0, Float.MAX_VALUE);
        } else {
            particle.setLife(particle.read(action, 0));
        }
    }

    private void signalLastChild(Particle particle, ParticleAction action) {
        Particle.EmitterState emitter = particle.emitters[action.subject()];
        Particle child = emitter.livingLastChild();
        if (child == null) {
            return;
        }
        double age = (particle.owner.fight().frame() - emitter.lastChildFrame) * ParticleSimulation.FRAME_SECONDS;
        if (action.type() == ParticleActionType.KillLastEmitted) {
            kill(child);
        } else if (action.type() == ParticleActionType.SuperBallTrigger
                && age + ParticleSimulation.INSTANT < particle.read(action, 0)) {
            child.contactFused = true;
        } else {
            run(child, ParticleEventType.Explode);
        }
    }

    private static void switchAction(Particle particle, ParticleAction action) {
        ParticleActionType type = action.type();
        boolean applies =
                switch (type) {
                    case EnableAbove -> particle.read(action, 0) > particle.read(action, 1);
                    case EnableBelow -> particle.read(action, 0) < particle.read(action, 1);
                    case EnableAtTime, DisableAtTime -> particle.life < particle.read(action, 0);
                    default -> true;
                };
        int bit = applies ? ParticleAction.switchBitOf(action.subject()) : 0;
        boolean disables = type == ParticleActionType.DisableNow || type == ParticleActionType.DisableAtTime;
        particle.actionsOff = disables ? particle.actionsOff | bit : particle.actionsOff & ~bit;
    }

    private static void changeVariable(Particle particle, ParticleAction action, double seconds) {
        double value = particle.variables[action.subject()];
        double amount = particle.read(action, 0);
        particle.variables[action.subject()] = switch (action.type()) {
            case AnimateLinear -> value + amount * seconds;
            case AnimateToValue -> value + SimMath.within(particle.read(action, 1) - value, Math.abs(amount) * seconds);
            default -> amount;
        };
    }
}
