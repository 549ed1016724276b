package aiprof.model.mechanics.particle;

import aiprof.model.field.Located;
import aiprof.model.profile.game.EmitterFlag;
import aiprof.model.profile.game.EmitterOrientation;
import aiprof.model.profile.particle.ParticleEmitter;
import java.util.List;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

/**
 * One emitter of a particle.
 *
 * @param child the class that it emits; an empty one if that was not found
 * @param flags the bits of its {@link EmitterFlag}s
 * @param burstLimit the bursts after which it turns itself off
 * @param probability of a whole burst, from 0 to 1
 * @param rateValues the parameters of its rate, in the file's order
 * @param offset where a child starts, in the parent's axes; empty for the parent's own position
 * @param directionValues the parameters of its direction, in the file's order
 * @param speed at launch, in units a second
 * @param source null for an emitter that no file describes
 */
public record EmitterSpec(
        ParticleSpec child,
        long flags,
        int burstLimit,
        double probability,
        double copies,
        Rate rate,
        List<ParticleValue> rateValues,
        List<ParticleValue> offset,
        Direction direction,
        List<ParticleValue> directionValues,
        ParticleValue speed,
        EmitterOrientation forward,
        EmitterOrientation up,
        @Nullable ParticleEmitter source) {
    public static final int NO_LIMIT = Integer.MAX_VALUE;

    /** An emitter makes no more bursts than this in a frame, and an {@code Instant} one makes them all. */
    public static final int BURSTS_PER_FRAME = 100;

    /** When an emitter that is on emits, as OniSplit spells it. */
    public enum Rate {
        Continous,
        Random,
        Instant,
        Distance,
        Attractor
    }

    /** Which way its children fly. */
    public enum Direction {
        Straight,
        Random,
        Cone,
        Ring,
        Offset,
        Inaccurate,
        Attractor
    }

    /** An emitter that no file describes, whose burst is one child, straight ahead. */
    static EmitterSpec standIn(ParticleSpec child, double speed) {
        return new EmitterSpec(
                child,
                0,
                NO_LIMIT,
                1,
                1,
                Rate.Instant,
                List.of(),
                List.of(),
                Direction.Straight,
                List.of(),
                ParticleValue.of(speed),
                EmitterOrientation.Velocity,
                EmitterOrientation.WorldPosY,
                null);
    }

    public boolean has(EmitterFlag flag) {
        return (flags & flag.code()) != 0;
    }

    /** Its {@code Speed}, if a file gives one. */
    public @Nullable Located speedSource() {
        return source == null ? null : source.speed().orElse(null);
    }

    /** The mean number of children in a burst. */
    public double childrenPerBurst() {
        return probability * copies;
    }

    /** Whether it leaves no time between its bursts. */
    boolean isInstant() {
        return switch (rate) {
            case Instant -> true;
            case Continous, Random -> rateValues.stream().allMatch(value -> value.isConstant() && value.mean() <= 0);
            default -> false;
        };
    }

    /** Why {@link #speed} is not the one true speed, as a clause such as "its speed is a variable"; empty where it is. */
    public Optional<String> whySpeedVaries() {
        Optional<String> steered = child.steeredBy().map(type -> type + " changes its velocity in flight");
        if (steered.isPresent()) {
            return steered;
        }
        if (has(EmitterFlag.EmitWithParentVelocity)) {
            return Optional.of("the shooter's velocity is added to it");
        }
        if (speed.spread() != 0) {
            return Optional.of("its speed is drawn from a range");
        }
        return speed.isVariable() ? Optional.of("its speed is a variable") : Optional.empty();
    }
}
