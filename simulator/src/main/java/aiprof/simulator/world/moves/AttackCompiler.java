package aiprof.simulator.world.moves;

import aiprof.model.field.FlagsValue;
import aiprof.model.field.NumberRowsValue;
import aiprof.model.mechanics.moves.AnimationLibrary;
import aiprof.model.mechanics.moves.AttackBlockTraits;
import aiprof.model.mechanics.moves.AttackGeometry;
import aiprof.model.mechanics.moves.BodySide;
import aiprof.model.mechanics.moves.ComboAnimationLinks;
import aiprof.model.mechanics.moves.MeleeMoveMetadata;
import aiprof.model.mechanics.moves.RetailAttackDamage;
import aiprof.model.profile.animation.Animation;
import aiprof.model.profile.animation.AnimationAttack;
import aiprof.model.profile.animation.AttackExtent;
import aiprof.model.profile.game.AnimationType;
import aiprof.model.profile.game.AttackFlag;
import aiprof.model.profile.game.BoneFlag;
import aiprof.model.profile.game.PushDirection;
import aiprof.model.profile.game.ThrowType;
import aiprof.simulator.world.AnimationClip;
import aiprof.simulator.world.SimMath;
import aiprof.simulator.world.assumption.Assumption;
import aiprof.simulator.world.assumption.Assumptions;
import aiprof.simulator.world.assumption.StandInAttack;
import aiprof.simulator.world.assumption.StandInAttack.Figure;
import aiprof.simulator.world.assumption.UsedAssumptions;
import aiprof.simulator.world.moves.CompiledAttack.Ray;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Objects;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

/** Compiles one attack from its animation, taking whatever that lacks from the stand-in attack. */
final class AttackCompiler {
    private static final double LARGEST = 1000;

    // Each blow is stored frame by frame, so these keep an absurd animation from filling the memory.
    private static final int MOST_BLOWS = 32;
    private static final int MOST_IMPLIED_FRAMES = 600;

    private static final int RING_DEGREES = 10;

    private final MeleeMoveMetadata move;
    private final StandInAttack standIn;
    private final BodySide side;
    private final boolean thrownBody;
    private final UsedAssumptions usedAssumptions;

    private AttackCompiler(MeleeMoveMetadata move, UsedAssumptions usedAssumptions) {
        this.move = move;
        this.usedAssumptions = usedAssumptions;
        thrownBody = move.type() instanceof ThrowType;
        standIn = thrownBody ? StandInAttack.LUNGE : StandInAttackChooser.of(move);
        side = Objects.requireNonNullElse(move.direction(), BodySide.FRONT);
    }

    /** The animations that the move is played with; none if the library is known to lack them. */
    static List<CompiledAttack> compile(MeleeMoveMetadata move, AnimationLibrary library, Assumptions assumptions) {
        List<AnimationLibrary.Choice> choices = library.choices(move);
        if (choices.isEmpty() && !library.isComplete()) {
            return List.of(new AttackCompiler(move, assumptions.usedAssumptions())
                    .standIn(RetailAttackDamage.of(library.name(), move.type())));
        }
        return choices.stream()
                .map(choice -> new AttackCompiler(move, assumptions.usedAssumptions())
                        .animated(choice.animation(), choice.weight()))
                .toList();
    }

    /** The blows of a throw's victim, which plays this clip; null if its animation has none. */
    static @Nullable CompiledAttack ofThrownBody(
            MeleeMoveMetadata move, Animation victim, AnimationClip clip, UsedAssumptions usedAssumptions) {
        return blowsOf(victim).isEmpty() ? null : new AttackCompiler(move, usedAssumptions).withBlows(victim, 1, clip);
    }

    private static List<AnimationAttack> blowsOf(Animation animation) {
        return AttackGeometry.damagingBlows(animation).stream()
                .limit(MOST_BLOWS)
                .toList();
    }

    private CompiledAttack standIn(Optional<RetailAttackDamage> retail) {
        AnimationClip clip = standInClip(0).build();
        List<Ray> rays = new ArrayList<>();
        int first = usedAssumptions.getWhole(standIn, Figure.FIRST_ACTIVE);
        int last = usedAssumptions.getWhole(standIn, Figure.LAST_ACTIVE);
        addWedges(rays, first, last, StandInAttackChooser.impact(move, retail, usedAssumptions), clip);
        return new CompiledAttack(
                move,
                clip,
                side,
                wedges(rays, clip),
                new CompiledAttack.Joints("", 1, clip.frames(), ComboAnimationLinks.NONE));
    }

    /** All travel ends by the last active frame, so that limb length plus travel equals the reach. */
    private AnimationClip.Builder standInClip(int leastFrames) {
        int frames = Math.max(1, Math.max(leastFrames, usedAssumptions.getWhole(standIn, Figure.FRAMES)));
        Assumption height = move.after().isCrouching() ? Assumption.CROUCH_HEIGHT : Assumption.BODY_HEIGHT;
        AnimationClip.Builder clip =
                AnimationClip.lasting(frames, usedAssumptions.get(height), move.after(), usedAssumptions);
        int travelFrames = Math.min(frames, usedAssumptions.getWhole(standIn, Figure.LAST_ACTIVE) + 1);
        double step = usedAssumptions.get(standIn, Figure.TRAVEL) / travelFrames;
        for (int frame = 0; frame < travelFrames; frame++) {
            clip.step(frame, side.left() * step, side.forward() * step);
        }
        return clip.ducking(standIn == StandInAttack.SLIDE);
    }

    private CompiledAttack animated(Animation animation, int weight) {
        int lastActive = blowsOf(animation).stream()
                .mapToInt(attack -> attack.end().or(0))
                .max()
                .orElse(0);
        AnimationClip clip = (AnimationClipCompiler.hasFrames(animation)
                        ? AnimationClipCompiler.of(animation, move.after(), usedAssumptions)
                                .ducking(standIn == StandInAttack.SLIDE)
                        : AnimationClipCompiler.withEffects(
                                standInClip(Math.min(lastActive + 1, MOST_IMPLIED_FRAMES)), animation))
                .build();
        return withBlows(animation, weight, clip);
    }

    private CompiledAttack withBlows(Animation animation, int weight, AnimationClip clip) {
        Optional<AttackGeometry> geometry = AttackGeometry.of(animation);
        List<Ray> rays = new ArrayList<>();
        for (AnimationAttack attack : blowsOf(animation)) {
            int first = attack.start().isKnown()
                    ? attack.start().get()
                    : usedAssumptions.getWhole(standIn, Figure.FIRST_ACTIVE);
            int last =
                    attack.end().isKnown() ? attack.end().get() : usedAssumptions.getWhole(standIn, Figure.LAST_ACTIVE);
            if (geometry.isPresent()) {
                addExtents(rays, first, last, attack, clip);
            } else {
                addWedges(rays, first, last, impact(attack), clip);
            }
        }
        CompiledAttack.Shape shape =
                geometry.isPresent() ? measured(rays, geometry.get(), animation) : wedges(rays, clip);
        return new CompiledAttack(move, clip, push(animation), shape, joints(animation, weight, clip));
    }

    private BlowEffect impact(AnimationAttack attack) {
        FlagsValue<BoneFlag> bones = attack.bones();
        return new BlowEffect(
                attack.hitPoints().isKnown()
                        ? attack.hitPoints().get()
                        : usedAssumptions.getWhole(standIn, Figure.DAMAGE),
                SimMath.within(attack.knockback().or(0), LARGEST),
                AttackBlockTraits.of(attack),
                attack.flags().has(AttackFlag.HalfDamage),
                Math.max(0, attack.hitLength().or(0)),
                Math.max(0, attack.stunLength().or(0)),
                Math.max(0, attack.staggerLength().or(0)),
                attack.hitType().or(AnimationType.HitBody),
                (bones.has(BoneFlag.LeftFist) && bones.has(BoneFlag.RightFist))
                        || (bones.has(BoneFlag.LeftFoot) && bones.has(BoneFlag.RightFoot)));
    }

    private void addExtents(List<Ray> rays, int first, int last, AnimationAttack attack, AnimationClip clip) {
        List<AttackExtent> extents = attack.extents();
        BlowEffect effect = impact(attack);
        for (int frame = Math.max(0, first); frame <= last && frame < clip.frames() && !extents.isEmpty(); frame++) {
            AttackExtent extent = extents.get(Math.min(frame - first, extents.size() - 1));
            double degrees = SimMath.within(extent.angle().or(0), LARGEST);
            rays.add(new Ray(
                    frame,
                    effect,
                    SimMath.sinDegrees(degrees),
                    SimMath.cosDegrees(degrees),
                    SimMath.clamp(extent.length().or(0), 0, LARGEST),
                    SimMath.within(extent.minY().or(0), LARGEST),
                    SimMath.within(extent.maxY().or(0), LARGEST)));
        }
    }

    private void addWedges(List<Ray> rays, int first, int last, BlowEffect effect, AnimationClip clip) {
        double limb = limb();
        for (int frame = Math.max(0, first); frame <= last && frame < clip.frames(); frame++) {
            rays.add(new Ray(frame, effect, side.left(), side.forward(), limb, 0, 0));
        }
    }

    private CompiledAttack.Shape wedges(List<Ray> rays, AnimationClip clip) {
        int played = rays.stream().mapToInt(Ray::frame).max().orElse(-1) + 1;
        double limb = limb();
        double reach = limb + side.left() * clip.leftAfter(played) + side.forward() * clip.forwardAfter(played);
        double[] roughReach = new double[BodySide.values().length];
        Arrays.fill(roughReach, Double.NEGATIVE_INFINITY);
        roughReach[side.ordinal()] =
                reach - AttackGeometry.PLANNING_MARGIN + usedAssumptions.get(Assumption.PLANNING_RADIUS);
        double cosine =
                thrownBody ? -1 : SimMath.cosDegrees(Math.min(180, usedAssumptions.get(Assumption.BLOW_HALF_ANGLE)));
        return new CompiledAttack.Shape(rays, new AttackGeometry(reach, limb), cosine, roughReach);
    }

    /** A thrown body without extents hits whatever it comes near, on any side. */
    private double limb() {
        return thrownBody ? usedAssumptions.get(Assumption.LYING_REACH) : usedAssumptions.get(standIn, Figure.LIMB);
    }

    private CompiledAttack.Shape measured(List<Ray> rays, AttackGeometry geometry, Animation animation) {
        double[] roughReach = Arrays.stream(BodySide.values())
                .mapToDouble(towards -> roughReach(animation.attackRing(), towards))
                .toArray();
        AttackGeometry sane = new AttackGeometry(
                SimMath.clamp(geometry.reach(), 0, LARGEST), SimMath.clamp(geometry.limb(), 0, LARGEST));
        return new CompiledAttack.Shape(rays, sane, Double.NaN, roughReach);
    }

    /** The greatest distance along one side at which the target's circle touches a shortened ray of the ring. */
    private double roughReach(NumberRowsValue ring, BodySide towards) {
        double radius = usedAssumptions.get(Assumption.PLANNING_RADIUS);
        double best = Double.NEGATIVE_INFINITY;
        for (int index = 0; index < ring.size(); index++) {
            double length = SimMath.clamp(ring.at(index, 0), 0, LARGEST) - AttackGeometry.PLANNING_MARGIN;
            if (length <= 0) {
                continue;
            }
            double left = SimMath.sinDegrees(RING_DEGREES * (double) index);
            double forward = SimMath.cosDegrees(RING_DEGREES * (double) index);
            double along = left * towards.left() + forward * towards.forward();
            double across = Math.abs(left * towards.forward() - forward * towards.left());
            if (along > 0) {
                boolean tipTouchesLast = length * across < radius * along;
                double aside = length * across;
                best = Math.max(
                        best,
                        tipTouchesLast ? length * along + Math.sqrt(radius * radius - aside * aside) : radius / across);
            }
        }
        return best;
    }

    private static BodySide push(Animation animation) {
        return switch (animation.direction().or(PushDirection.None)) {
            case None, Forward -> BodySide.FRONT;
            case Backward -> BodySide.BACK;
            case Left -> BodySide.LEFT;
            case Right -> BodySide.RIGHT;
        };
    }

    private static CompiledAttack.Joints joints(Animation animation, int weight, AnimationClip clip) {
        int atomicFrames = AnimationClipCompiler.atomicFrames(animation, clip);
        return new CompiledAttack.Joints(
                animation.node().resource(), Math.max(0, weight), atomicFrames, ComboAnimationLinks.of(animation));
    }
}
