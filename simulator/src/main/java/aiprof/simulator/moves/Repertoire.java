package aiprof.simulator.moves;

import aiprof.model.game.AnimationFlag;
import aiprof.model.game.AnimationType;
import aiprof.model.game.AttackType;
import aiprof.model.game.EvadeType;
import aiprof.model.game.ManeuverType;
import aiprof.model.game.MoveType;
import aiprof.model.game.ThrowType;
import aiprof.model.moves.AnimationLibrary;
import aiprof.model.moves.MoveSpec;
import aiprof.model.moves.Side;
import aiprof.model.moves.Stance;
import aiprof.model.moves.Stances;
import aiprof.model.profile.animation.Animation;
import aiprof.simulator.assumed.Assumption;
import aiprof.simulator.assumed.Assumptions;
import aiprof.simulator.assumed.Premises;
import aiprof.simulator.core.Clip;
import aiprof.simulator.core.Dice;
import aiprof.simulator.core.Jump;
import aiprof.simulator.core.Physique;
import aiprof.simulator.core.Purpose;
import java.util.EnumMap;
import java.util.IdentityHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

/**
 * Every move that one class can play. A move comes from its animation where that was supplied, is missing where the
 * whole animation set was supplied without it, and has a stand-in otherwise. Immutable once made.
 */
public final class Repertoire {
    private final AnimationLibrary library;
    private final Jump jump;
    private final Physique.Movements movements;
    private final Flinches flinches;
    private final IdentityHashMap<MoveType, List<Strike>> strikes = new IdentityHashMap<>();
    private final IdentityHashMap<MoveType, Clip> clips = new IdentityHashMap<>();
    private final Map<ThrowType, Map<Stance, Throw>> throwsByVictim = new EnumMap<>(ThrowType.class);
    private final Map<Stance, Guard> guards = new EnumMap<>(Stance.class);

    public Repertoire(AnimationLibrary library, Jump jump, Assumptions assumptions) {
        this.library = library;
        this.jump = jump;
        movements = new MovementCompiler(library, assumptions).compile();
        flinches = new Flinches(library, assumptions);
        for (MoveSpec move : MoveSpec.all()) {
            MoveType type = move.type();
            if (type instanceof AttackType || type == ManeuverType.BarabasWave) {
                strikes.put(type, StrikeCompiler.compile(move, library, assumptions));
            } else if (type instanceof ThrowType throwType) {
                throwsByVictim.put(throwType, ThrowCompiler.compile(move, library, assumptions));
            } else if (type instanceof EvadeType && !library.lacks(move)) {
                clips.put(type, evade(move, assumptions.premises()));
            } else if (type instanceof ManeuverType && move.before() == Stance.PRONE) {
                clips.put(type, gesture(move, assumptions).orElse(movements.getUp()));
            } else if (type == ManeuverType.Taunt) {
                gesture(move, assumptions).ifPresent(clip -> clips.put(type, clip));
            }
        }
        for (Stance stance : Stance.values()) {
            if (stance == Stance.STAND
                    || stance.isCrouching()
                    || (stance.heading() == Side.BACK && !stance.isJumping())) {
                findGuard(stance).ifPresent(guard -> guards.put(stance, guard));
            }
        }
    }

    public AnimationLibrary library() {
        return library;
    }

    public Jump jump() {
        return jump;
    }

    public Physique.Movements movements() {
        return movements;
    }

    public Flinches flinches() {
        return flinches;
    }

    /** The likeliest animation of an attack or the wave, which is used for planning. */
    public @Nullable Strike strike(MoveType move) {
        Strike best = null;
        List<Strike> variants = strikes.getOrDefault(move, List.of());
        for (int index = 0; index < variants.size(); index++) {
            Strike variant = variants.get(index);
            best = best == null || variant.weight() > best.weight() ? variant : best;
        }
        return best;
    }

    /** Picks one of the move's animations at random, by weight. */
    public @Nullable Strike drawStrike(MoveType move, Dice dice) {
        List<Strike> variants = strikes.getOrDefault(move, List.of());
        Strike drawn = variants.isEmpty() ? null : variants.get(0);
        int total = drawn == null ? 0 : drawn.weight();
        for (int index = 1; index < variants.size(); index++) {
            Strike variant = variants.get(index);
            total += variant.weight();
            drawn = dice.fraction(Purpose.ANIMATION) * total < variant.weight() ? variant : drawn;
        }
        return drawn;
    }

    /** The clip of an evade, a get-up or the taunt. */
    public @Nullable Clip clip(MoveType move) {
        return clips.get(move);
    }

    public @Nullable Throw throwOf(ThrowType move, Stance victim) {
        return Objects.requireNonNull(throwsByVictim.get(move)).get(victim);
    }

    /** Null if the stance has no block. */
    public @Nullable Guard guard(Stance stance) {
        return guards.get(stance);
    }

    private Optional<Clip> gesture(MoveSpec move, Assumptions assumptions) {
        Stance from = Objects.requireNonNullElse(move.before(), Stance.STAND);
        return Clips.find(
                library,
                Objects.requireNonNull(move.animation()),
                Stances.lookupState(from),
                Stance.STAND,
                assumptions);
    }

    /** A jump's animation is only its take-off, so an evasive jump's arc comes from the class's constants. */
    private Clip evade(MoveSpec move, Premises premises) {
        Side side = headingOf(move);
        if (move.after().isJumping()) {
            double travel = premises.get(Assumption.HOP_TRAVEL);
            return Clip.lasting(
                            (int) Math.ceil(jump.frames()),
                            premises.get(Assumption.BODY_HEIGHT),
                            move.after(),
                            premises)
                    .travelling(side.left() * travel, side.forward() * travel)
                    .leaping()
                    .build();
        }
        Optional<Animation> animation = library.find(move).filter(Clips::hasFrames);
        if (animation.isPresent()) {
            return Clips.of(animation.get(), move.after(), premises)
                    .ducking(true)
                    .build();
        }
        double travel = premises.get(Assumption.ROLL_TRAVEL);
        return Clip.lasting(
                        premises.getWhole(Assumption.ROLL_FRAMES),
                        premises.get(Assumption.ROLL_HEIGHT),
                        move.after(),
                        premises)
                .travelling(side.left() * travel, side.forward() * travel)
                .ducking(true)
                .build();
    }

    private static Side headingOf(MoveSpec evade) {
        return switch ((EvadeType) evade.type()) {
            case RollForward -> Side.FRONT;
            case RollBackward -> Side.BACK;
            case RollLeft -> Side.LEFT;
            case RollRight -> Side.RIGHT;
            default -> Objects.requireNonNull(evade.after().heading());
        };
    }

    private Optional<Guard> findGuard(Stance stance) {
        Optional<Animation> block = library.find(AnimationType.Block, Stances.lookupState(stance));
        if (block.isEmpty() && !library.isComplete()) {
            return Optional.of(new Guard(!stance.isCrouching(), stance.isCrouching()));
        }
        return block.map(animation -> new Guard(
                animation.flags().has(AnimationFlag.BlockHigh),
                animation.flags().has(AnimationFlag.BlockLow)));
    }
}
