package aiprof.simulator.moves;

import aiprof.model.game.AnimationType;
import aiprof.model.game.AttackFlag;
import aiprof.model.game.PushDirection;
import aiprof.model.moves.AnimationLibrary;
import aiprof.model.moves.AttackGeometry;
import aiprof.model.moves.AttackTraits;
import aiprof.model.moves.MoveSpec;
import aiprof.model.moves.RetailDamage;
import aiprof.model.moves.Side;
import aiprof.model.profile.animation.Animation;
import aiprof.model.profile.animation.Blow;
import aiprof.model.profile.animation.Extent;
import aiprof.model.value.Series;
import aiprof.simulator.assumed.Assumption;
import aiprof.simulator.assumed.Assumptions;
import aiprof.simulator.assumed.Premises;
import aiprof.simulator.assumed.StandIn;
import aiprof.simulator.assumed.StandIn.Figure;
import aiprof.simulator.core.Clip;
import aiprof.simulator.core.Numbers;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Objects;
import java.util.Optional;
import java.util.Set;
import java.util.stream.Collectors;

/** Compiles one attack from its animation, taking whatever that lacks from the stand-in attack. */
final class StrikeCompiler {
    private static final double LARGEST = 1000;

    // Each blow is stored frame by frame, so these keep an absurd animation from filling the memory.
    private static final int MOST_BLOWS = 32;
    private static final int MOST_IMPLIED_FRAMES = 600;

    private static final int RING_DEGREES = 10;

    private final MoveSpec move;
    private final StandIn standIn;
    private final Side side;
    private final Premises premises;

    private StrikeCompiler(MoveSpec move, Assumptions assumptions) {
        this.move = move;
        standIn = StandIns.of(move);
        side = Objects.requireNonNullElse(move.direction(), Side.FRONT);
        premises = assumptions.premises();
    }

    /** The animations that the move is played with; none if the library is known to lack them. */
    static List<Strike> compile(MoveSpec move, AnimationLibrary library, Assumptions assumptions) {
        List<AnimationLibrary.Choice> choices = library.choices(move);
        if (choices.isEmpty() && !library.isComplete()) {
            return List.of(new StrikeCompiler(move, assumptions).standIn(RetailDamage.of(library.name(), move.type())));
        }
        return choices.stream()
                .map(choice -> new StrikeCompiler(move, assumptions).animated(choice.animation(), choice.weight()))
                .toList();
    }

    private Strike standIn(Optional<RetailDamage> retail) {
        Clip clip = standInClip(0).build();
        List<Ray> rays = new ArrayList<>();
        int first = premises.getWhole(standIn, Figure.FIRST_ACTIVE);
        int last = premises.getWhole(standIn, Figure.LAST_ACTIVE);
        addWedges(rays, first, last, StandIns.impact(move, retail, premises), clip);
        return new Strike(move, clip, side, wedges(rays, clip), new Strike.Joints("", 1, clip.frames(), Set.of()));
    }

    /** All travel ends by the last active frame, so that limb length plus travel equals the reach. */
    private Clip.Builder standInClip(int leastFrames) {
        int frames = Math.max(1, Math.max(leastFrames, premises.getWhole(standIn, Figure.FRAMES)));
        Assumption height = move.after().isCrouching() ? Assumption.CROUCH_HEIGHT : Assumption.BODY_HEIGHT;
        Clip.Builder clip = Clip.lasting(frames, premises.get(height), move.after(), premises);
        int travelFrames = Math.min(frames, premises.getWhole(standIn, Figure.LAST_ACTIVE) + 1);
        double step = premises.get(standIn, Figure.TRAVEL) / travelFrames;
        for (int frame = 0; frame < travelFrames; frame++) {
            clip.step(frame, side.left() * step, side.forward() * step);
        }
        return clip.ducking(standIn == StandIn.SLIDE);
    }

    private Strike animated(Animation animation, int weight) {
        List<Blow> blows = AttackGeometry.damagingBlows(animation).stream()
                .limit(MOST_BLOWS)
                .toList();
        int lastActive = blows.stream().mapToInt(blow -> blow.end().or(0)).max().orElse(0);
        Clip clip = (Clips.hasFrames(animation)
                        ? Clips.of(animation, move.after(), premises).ducking(standIn == StandIn.SLIDE)
                        : Clips.withEffects(standInClip(Math.min(lastActive + 1, MOST_IMPLIED_FRAMES)), animation))
                .build();
        Optional<AttackGeometry> geometry = AttackGeometry.of(animation);
        List<Ray> rays = new ArrayList<>();
        for (Blow blow : blows) {
            int first = blow.start().isKnown() ? blow.start().get() : premises.getWhole(standIn, Figure.FIRST_ACTIVE);
            int last = blow.end().isKnown() ? blow.end().get() : premises.getWhole(standIn, Figure.LAST_ACTIVE);
            if (geometry.isPresent()) {
                addExtents(rays, first, last, blow, clip);
            } else {
                addWedges(rays, first, last, impact(blow), clip);
            }
        }
        Strike.Shape shape = geometry.isPresent() ? measured(rays, geometry.get(), animation) : wedges(rays, clip);
        return new Strike(move, clip, push(animation), shape, joints(animation, weight, clip));
    }

    private Impact impact(Blow blow) {
        return new Impact(
                blow.hitPoints().isKnown() ? blow.hitPoints().get() : premises.getWhole(standIn, Figure.DAMAGE),
                Numbers.within(blow.knockback().or(0), LARGEST),
                AttackTraits.of(blow),
                blow.flags().has(AttackFlag.HalfDamage),
                Math.max(0, blow.hitLength().or(0)),
                Math.max(0, blow.stunLength().or(0)),
                Math.max(0, blow.staggerLength().or(0)),
                blow.hitType().or(AnimationType.HitBody));
    }

    private void addExtents(List<Ray> rays, int first, int last, Blow blow, Clip clip) {
        List<Extent> extents = blow.extents();
        Impact impact = impact(blow);
        for (int frame = Math.max(0, first); frame <= last && frame < clip.frames() && !extents.isEmpty(); frame++) {
            Extent extent = extents.get(Math.min(frame - first, extents.size() - 1));
            double degrees = Numbers.within(extent.angle().or(0), LARGEST);
            rays.add(new Ray(
                    frame,
                    impact,
                    Numbers.sinDegrees(degrees),
                    Numbers.cosDegrees(degrees),
                    Numbers.clamp(extent.length().or(0), 0, LARGEST),
                    Numbers.within(extent.minY().or(0), LARGEST),
                    Numbers.within(extent.maxY().or(0), LARGEST)));
        }
    }

    private void addWedges(List<Ray> rays, int first, int last, Impact impact, Clip clip) {
        double limb = premises.get(standIn, Figure.LIMB);
        for (int frame = Math.max(0, first); frame <= last && frame < clip.frames(); frame++) {
            rays.add(new Ray(frame, impact, side.left(), side.forward(), limb, 0, 0));
        }
    }

    private Strike.Shape wedges(List<Ray> rays, Clip clip) {
        int played = rays.stream().mapToInt(Ray::frame).max().orElse(-1) + 1;
        double limb = premises.get(standIn, Figure.LIMB);
        double reach = limb + side.left() * clip.leftAfter(played) + side.forward() * clip.forwardAfter(played);
        double[] roughReach = new double[Side.values().length];
        Arrays.fill(roughReach, Double.NEGATIVE_INFINITY);
        roughReach[side.ordinal()] = reach - AttackGeometry.PLANNING_MARGIN + premises.get(Assumption.PLANNING_RADIUS);
        double cosine = Numbers.cosDegrees(Math.min(180, premises.get(Assumption.BLOW_HALF_ANGLE)));
        return new Strike.Shape(rays, new AttackGeometry(reach, limb), cosine, roughReach);
    }

    private Strike.Shape measured(List<Ray> rays, AttackGeometry geometry, Animation animation) {
        double[] roughReach = Arrays.stream(Side.values())
                .mapToDouble(towards -> roughReach(animation.attackRing(), towards))
                .toArray();
        AttackGeometry sane = new AttackGeometry(
                Numbers.clamp(geometry.reach(), 0, LARGEST), Numbers.clamp(geometry.limb(), 0, LARGEST));
        return new Strike.Shape(rays, sane, Double.NaN, roughReach);
    }

    /** The greatest distance along one side at which the target's circle touches a shortened ray of the ring. */
    private double roughReach(Series ring, Side towards) {
        double radius = premises.get(Assumption.PLANNING_RADIUS);
        double best = Double.NEGATIVE_INFINITY;
        for (int index = 0; index < ring.size(); index++) {
            double length = Numbers.clamp(ring.at(index, 0), 0, LARGEST) - AttackGeometry.PLANNING_MARGIN;
            if (length <= 0) {
                continue;
            }
            double left = Numbers.sinDegrees(RING_DEGREES * (double) index);
            double forward = Numbers.cosDegrees(RING_DEGREES * (double) index);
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

    private static Side push(Animation animation) {
        return switch (animation.direction().or(PushDirection.None)) {
            case None, Forward -> Side.FRONT;
            case Backward -> Side.BACK;
            case Left -> Side.LEFT;
            case Right -> Side.RIGHT;
        };
    }

    private static Strike.Joints joints(Animation animation, int weight, Clip clip) {
        Set<String> links = animation.directAnimations().stream()
                .flatMap(link -> link.resourceName().stream())
                .collect(Collectors.toSet());
        int atomicFrames = Math.min(animation.atomic().end().or(clip.frames()), clip.frames() - 1) + 1;
        return new Strike.Joints(animation.node().resource(), Math.max(0, weight), atomicFrames, links);
    }
}
