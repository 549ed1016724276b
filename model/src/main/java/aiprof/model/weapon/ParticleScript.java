package aiprof.model.weapon;

import aiprof.model.game.ParticleEventType;
import aiprof.model.profile.particle.Emitter;
import aiprof.model.profile.particle.Particle;
import aiprof.model.profile.particle.ParticleCall;
import aiprof.model.profile.particle.ParticleEvent;
import aiprof.model.profile.particle.ParticleOptions;
import aiprof.model.profile.particle.ParticleVariable;
import aiprof.model.tree.Amount;
import aiprof.model.value.AmountValue;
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

    private final Particle particle;

    ParticleScript(Particle particle) {
        this.particle = particle;
    }

    List<Emitter> emitters() {
        return particle.emitters();
    }

    /** Of a repeated event, only the first counts. */
    List<ParticleCall> actions(ParticleEventType type) {
        return particle.events().stream()
                .filter(event -> event.type() == type)
                .findFirst()
                .map(ParticleEvent::actions)
                .orElse(List.of());
    }

    Quantity quantity(ParticleCall call, String parameter) {
        return quantity(call.parameter(parameter));
    }

    double mean(ParticleCall call, String parameter) {
        return quantity(call, parameter).mean();
    }

    Flight flight() {
        ParticleOptions options = particle.options();
        List<ParticleCall> moves = Stream.of(ParticleEventType.Create, ParticleEventType.Update)
                .flatMap(type -> actions(type).stream())
                .toList();
        List<ParticleCall> falls =
                moves.stream().filter(move -> move.is("MoveGravity")).toList();
        return new Flight(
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

    private Flight.Steering steering(List<ParticleCall> moves) {
        double setSpeed = total(moves, "SetVelocity", "Speed");
        return new Flight.Steering(
                setSpeed > 0 ? INSTANT_THRUST : total(moves, "MoveDrift", "Acceleration"),
                setSpeed > 0 ? setSpeed : total(moves, "MoveDrift", "MaxSpeed"),
                total(moves, "MoveResistance", "Resistance"),
                total(moves, "AttractHoming", "TurnSpeed"),
                moves.stream()
                        .map(ParticleCall::name)
                        .filter(STEERING_ACTIONS::contains)
                        .findFirst()
                        .orElse(""));
    }

    private double total(List<ParticleCall> calls, String action, String parameter) {
        return calls.stream()
                .filter(call -> call.is(action))
                .mapToDouble(call -> mean(call, parameter))
                .sum();
    }

    private Quantity quantity(AmountValue value) {
        Amount amount = value.amount().flatMap(this::resolve).orElse(null);
        if (amount instanceof Amount.Random range) {
            return Quantity.between(range.min(), range.max());
        }
        if (amount instanceof Amount.BellCurve curve) {
            return new Quantity(curve.mean(), curve.deviation(), true);
        }
        return amount instanceof Amount.Constant constant ? Quantity.of(constant.value()) : Quantity.ZERO;
    }

    private Optional<Amount> resolve(Amount amount) {
        if (amount instanceof Amount.Variable reference) {
            return particle.variables().stream()
                    .filter(variable -> variable.name().equals(reference.name()))
                    .findFirst()
                    .flatMap(ParticleVariable::initial);
        }
        return Optional.of(amount);
    }
}
