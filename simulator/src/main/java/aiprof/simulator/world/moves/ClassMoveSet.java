package aiprof.simulator.world.moves;

import aiprof.model.mechanics.moves.AnimationLibrary;
import aiprof.model.mechanics.moves.BodySide;
import aiprof.model.mechanics.moves.MeleeMoveMetadata;
import aiprof.model.mechanics.moves.Stance;
import aiprof.model.mechanics.moves.StanceTransitions;
import aiprof.model.profile.animation.Animation;
import aiprof.model.profile.game.AnimationFlag;
import aiprof.model.profile.game.AnimationType;
import aiprof.model.profile.game.AttackType;
import aiprof.model.profile.game.EvadeType;
import aiprof.model.profile.game.ManeuverType;
import aiprof.model.profile.game.MoveType;
import aiprof.model.profile.game.ThrowType;
import aiprof.simulator.world.AnimationClip;
import aiprof.simulator.world.BodySpec;
import aiprof.simulator.world.JumpArc;
import aiprof.simulator.world.RandomPurpose;
import aiprof.simulator.world.RandomStreams;
import aiprof.simulator.world.RunningGait;
import aiprof.simulator.world.assumption.Assumption;
import aiprof.simulator.world.assumption.Assumptions;
import aiprof.simulator.world.assumption.UsedAssumptions;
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
public final class ClassMoveSet {
    private final AnimationLibrary library;
    private final JumpArc jump;
    private final BodySpec.Movements movements;
    private final RunningGait sprint;
    private final FlinchAnimations flinchAnimations;
    private final IdentityHashMap<MoveType, List<CompiledAttack>> attacks = new IdentityHashMap<>();
    private final IdentityHashMap<MoveType, AnimationClip> clips = new IdentityHashMap<>();
    private final Map<ThrowType, Map<Stance, CompiledThrow>> throwsByVictim = new EnumMap<>(ThrowType.class);
    private final Map<Stance, BlockHeights> guards = new EnumMap<>(Stance.class);

    public ClassMoveSet(AnimationLibrary library, JumpArc jump, Assumptions assumptions) {
        this.library = library;
        this.jump = jump;
        var compiler = new MovementCompiler(library, assumptions);
        movements = compiler.compile();
        sprint = compiler.sprint(movements.gait(BodySide.FRONT));
        flinchAnimations = new FlinchAnimations(library, assumptions);
        for (MeleeMoveMetadata move : MeleeMoveMetadata.all()) {
            MoveType type = move.type();
            if (type instanceof AttackType || type == ManeuverType.BarabasWave) {
                attacks.put(type, AttackCompiler.compile(move, library, assumptions));
            } else if (type instanceof ThrowType throwType) {
                throwsByVictim.put(throwType, ThrowCompiler.compile(move, library, assumptions));
            } else if (type instanceof EvadeType && !library.lacks(move)) {
                clips.put(type, evade(move, assumptions.usedAssumptions()));
            } else if (type instanceof ManeuverType && move.before() == Stance.PRONE) {
                clips.put(type, gesture(move, assumptions).orElse(movements.getUp()));
            } else if (type == ManeuverType.Taunt) {
                gesture(move, assumptions).ifPresent(clip -> clips.put(type, clip));
            }
        }
        for (Stance stance : Stance.values()) {
            if (stance == Stance.STAND
                    || stance.isCrouching()
                    || (stance.heading() == BodySide.BACK && !stance.isJumping())) {
                findGuard(stance).ifPresent(heights -> guards.put(stance, heights));
            }
        }
    }

    public AnimationLibrary library() {
        return library;
    }

    public JumpArc jump() {
        return jump;
    }

    public BodySpec.Movements movements() {
        return movements;
    }

    /** The gait that only the player uses. */
    public RunningGait sprint() {
        return sprint;
    }

    FlinchAnimations flinchAnimations() {
        return flinchAnimations;
    }

    /** The likeliest animation of an attack or the wave, which is used for planning. */
    public @Nullable CompiledAttack strike(MoveType move) {
        CompiledAttack best = null;
        List<CompiledAttack> variants = attacks.getOrDefault(move, List.of());
        for (int index = 0; index < variants.size(); index++) {
            CompiledAttack variant = variants.get(index);
            best = best == null || variant.weight() > best.weight() ? variant : best;
        }
        return best;
    }

    /** Picks one of the move's animations at random, by weight. */
    public @Nullable CompiledAttack drawStrike(MoveType move, RandomStreams streams) {
        List<CompiledAttack> variants = attacks.getOrDefault(move, List.of());
        CompiledAttack drawn = variants.isEmpty() ? null : variants.get(0);
        int total = drawn == null ? 0 : drawn.weight();
        for (int index = 1; index < variants.size(); index++) {
            CompiledAttack variant = variants.get(index);
            total += variant.weight();
            drawn = streams.fraction(RandomPurpose.ANIMATION) * total < variant.weight() ? variant : drawn;
        }
        return drawn;
    }

    /** Whether the attack has a pause, and links to none of the animations that the move has. */
    public boolean refuses(CompiledAttack earlier, MoveType move) {
        List<CompiledAttack> variants = attacks.getOrDefault(move, List.of());
        for (int index = 0; index < variants.size(); index++) {
            if (earlier.linksTo(variants.get(index))) {
                return false;
            }
        }
        return !variants.isEmpty();
    }

    /** The clip of an evade, a get-up or the taunt. */
    public @Nullable AnimationClip clip(MoveType move) {
        return clips.get(move);
    }

    public @Nullable CompiledThrow throwOf(ThrowType move, Stance victim) {
        return Objects.requireNonNull(throwsByVictim.get(move)).get(victim);
    }

    /** Null if the stance has no block. */
    public @Nullable BlockHeights guard(Stance stance) {
        return guards.get(stance);
    }

    private Optional<AnimationClip> gesture(MeleeMoveMetadata move, Assumptions assumptions) {
        Stance from = Objects.requireNonNullElse(move.before(), Stance.STAND);
        return AnimationClipCompiler.find(
                library,
                Objects.requireNonNull(move.animation()),
                StanceTransitions.lookupState(from),
                Stance.STAND,
                assumptions);
    }

    /** A jump's animation is only its take-off, so an evasive jump's arc comes from the class's constants. */
    private AnimationClip evade(MeleeMoveMetadata move, UsedAssumptions usedAssumptions) {
        BodySide side = headingOf(move);
        if (move.after().isJumping()) {
            double travel = usedAssumptions.get(Assumption.HOP_TRAVEL);
            return AnimationClip.lasting(
                            jump.flightFrames(JumpArc.HELD),
                            usedAssumptions.get(Assumption.BODY_HEIGHT),
                            move.after(),
                            usedAssumptions)
                    .travelling(side.left() * travel, side.forward() * travel)
                    .leaping()
                    .build();
        }
        Optional<Animation> animation = library.find(move).filter(AnimationClipCompiler::hasFrames);
        if (animation.isPresent()) {
            return AnimationClipCompiler.of(animation.get(), move.after(), usedAssumptions)
                    .ducking(true)
                    .build();
        }
        double travel = usedAssumptions.get(Assumption.ROLL_TRAVEL);
        return AnimationClip.lasting(
                        usedAssumptions.getWhole(Assumption.ROLL_FRAMES),
                        usedAssumptions.get(Assumption.ROLL_HEIGHT),
                        move.after(),
                        usedAssumptions)
                .travelling(side.left() * travel, side.forward() * travel)
                .ducking(true)
                .build();
    }

    public static EvadeType rollTo(BodySide side) {
        return switch (side) {
            case FRONT -> EvadeType.RollForward;
            case BACK -> EvadeType.RollBackward;
            case LEFT -> EvadeType.RollLeft;
            case RIGHT -> EvadeType.RollRight;
        };
    }

    public static EvadeType slideTo(BodySide side) {
        return switch (side) {
            case FRONT -> EvadeType.SlideForward;
            case BACK -> EvadeType.SlideBack;
            case LEFT -> EvadeType.SlideLeft;
            case RIGHT -> EvadeType.SlideRight;
        };
    }

    private static BodySide headingOf(MeleeMoveMetadata evade) {
        return switch ((EvadeType) evade.type()) {
            case RollForward -> BodySide.FRONT;
            case RollBackward -> BodySide.BACK;
            case RollLeft -> BodySide.LEFT;
            case RollRight -> BodySide.RIGHT;
            default -> Objects.requireNonNull(evade.after().heading());
        };
    }

    private Optional<BlockHeights> findGuard(Stance stance) {
        Optional<Animation> block = library.find(AnimationType.Block, StanceTransitions.lookupState(stance));
        if (block.isEmpty() && !library.isComplete()) {
            return Optional.of(new BlockHeights(!stance.isCrouching(), stance.isCrouching()));
        }
        return block.map(animation -> new BlockHeights(
                animation.flags().has(AnimationFlag.BlockHigh),
                animation.flags().has(AnimationFlag.BlockLow)));
    }
}
