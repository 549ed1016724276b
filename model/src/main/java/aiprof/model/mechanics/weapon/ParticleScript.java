package aiprof.model.mechanics.weapon;

import aiprof.model.field.ParticleNumber;
import aiprof.model.field.ParticleNumberValue;
import aiprof.model.profile.game.ParticleEventType;
import aiprof.model.profile.particle.ParticleActionOrEmitterMode;
import aiprof.model.profile.particle.ParticleClass;
import aiprof.model.profile.particle.ParticleEmitter;
import aiprof.model.profile.particle.ParticleEvent;
import aiprof.model.profile.particle.ParticleOptions;
import aiprof.model.profile.particle.ParticleVariable;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.stream.Stream;

/** One particle's actions and values, with variables resolved to their initial values. */
final class ParticleScript {
    /** Fast enough to reach any speed within a frame. */
    private static final double INSTANT_THRUST = 1e6;

    private static final Set<String> STEERING_ACTIONS = Set.of(
            "MoveDrift",
            "MoveResistance",
            "SetVelocity",
            "AttractHoming",
            "AttractGravity",
            "AttractSpring",
            "RandomSwirl");

    private final ParticleClass particle;

    ParticleScript(ParticleClass particle) {
        this.particle = particle;
    }

    List<ParticleEmitter> emitters() {
        return particle.emitters();
    }

    /** Of a repeated event, only the first counts. */
    List<ParticleActionOrEmitterMode> actions(ParticleEventType type) {
        return particle.events().stream()
                .filter(event -> event.type() == type)
                .findFirst()
                .map(ParticleEvent::actions)
                .orElse(List.of());
    }

    RandomQuantity quantity(ParticleActionOrEmitterMode call, String parameter) {
        return quantity(call.parameter(parameter));
    }

    double mean(ParticleActionOrEmitterMode call, String parameter) {
        return quantity(call, parameter).mean();
    }

    ProjectileMotion projectileMotion() {
        ParticleOptions options = particle.options();
        List<ParticleActionOrEmitterMode> moves = Stream.of(ParticleEventType.Create, ParticleEventType.Update)
                .flatMap(type -> actions(type).stream())
                .toList();
        List<ParticleActionOrEmitterMode> falls =
                moves.stream().filter(move -> move.is("MoveGravity")).toList();
        return new ProjectileMotion(
                quantity(options.lifetime()),
                total(falls, "MoveGravity", "Fraction"),
                falls.isEmpty() ? null : falls.get(0),
                steering(moves),
                quantity(options.collisionRadius()).mean(),
                options.collideWithWalls().isSet(),
                options.collideWithChars().isSet(),
                options.aiDodgeRadius().or(0),
                options.aiAlertRadius().or(0));
    }

    private ProjectileMotion.Steering steering(List<ParticleActionOrEmitterMode> moves) {
        double setSpeed = total(moves, "SetVelocity", "Speed");
        return new ProjectileMotion.Steering(
                setSpeed > 0 ? INSTANT_THRUST : total(moves, "MoveDrift", "Acceleration"),
                setSpeed > 0 ? setSpeed : total(moves, "MoveDrift", "MaxSpeed"),
                total(moves, "MoveResistance", "Resistance"),
                total(moves, "AttractHoming", "TurnSpeed"),
                moves.stream()
                        .map(ParticleActionOrEmitterMode::name)
                        .filter(STEERING_ACTIONS::contains)
                        .findFirst()
                        .orElse(""));
    }

    private double total(List<ParticleActionOrEmitterMode> calls, String action, String parameter) {
        return calls.stream()
                .filter(call -> call.is(action))
                .mapToDouble(call -> mean(call, parameter))
                .sum();
    }

    private RandomQuantity quantity(ParticleNumberValue value) {
        ParticleNumber particleNumber = value.amount().flatMap(this::resolve).orElse(null);
        if (particleNumber instanceof ParticleNumber.Random range) {
            return RandomQuantity.between(range.min(), range.max());
        }
        if (particleNumber instanceof ParticleNumber.BellCurve curve) {
            return new RandomQuantity(curve.mean(), curve.deviation(), true);
        }
        return particleNumber instanceof ParticleNumber.Constant constant
                ? RandomQuantity.of(constant.value())
                : RandomQuantity.ZERO;
    }

    private Optional<ParticleNumber> resolve(ParticleNumber particleNumber) {
        if (particleNumber instanceof ParticleNumber.Variable reference) {
            return particle.variables().stream()
                    .filter(variable -> variable.name().equals(reference.name()))
                    .findFirst()
                    .flatMap(ParticleVariable::initial);
        }
        return Optional.of(particleNumber);
    }
}
