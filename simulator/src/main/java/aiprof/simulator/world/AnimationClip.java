package aiprof.simulator.world;

import aiprof.model.mechanics.moves.Stance;
import aiprof.simulator.world.assumption.UsedAssumptions;
import java.util.Arrays;
import java.util.stream.DoubleStream;

/** A compiled animation: the body's displacement and state on each frame. */
public final class AnimationClip {
    private final UsedAssumptions usedAssumptions;
    private final Stance endStance;
    private final double[] left;
    private final double[] forward;
    private final double[] leftSteps;
    private final double[] forwardSteps;
    private final double[] bottom;
    private final double[] top;
    private final double[] pelvis;
    private final double finalSine;
    private final double finalCosine;
    private final int[] selfDamage;
    private final int invulnerableFrom;
    private final int invulnerableUntil;
    private final int softPause;
    private final int hardPause;
    private final boolean leaps;
    private final boolean ducks;
    private final boolean dropsShield;
    private final boolean dropsWeapon;

    private AnimationClip(Builder builder) {
        usedAssumptions = builder.usedAssumptions;
        endStance = builder.endStance;
        left = runningTotal(builder.left);
        forward = runningTotal(builder.forward);
        leftSteps = builder.left;
        forwardSteps = builder.forward;
        bottom = builder.bottom;
        top = builder.top;
        pelvis = builder.pelvis;
        finalSine = SimMath.sinDegrees(builder.finalRotation);
        finalCosine = SimMath.cosDegrees(builder.finalRotation);
        selfDamage = builder.selfDamage;
        invulnerableFrom = builder.invulnerableFrom;
        invulnerableUntil = builder.invulnerableUntil;
        softPause = builder.softPause;
        hardPause = builder.hardPause;
        leaps = builder.leaps;
        ducks = builder.ducks;
        dropsShield = builder.dropsShield;
        dropsWeapon = builder.dropsWeapon;
    }

    /** Starts a clip that stays in place, at one height. */
    public static Builder lasting(int frames, double height, Stance endStance, UsedAssumptions usedAssumptions) {
        return new Builder(Math.max(1, frames), height, endStance, usedAssumptions);
    }

    public int frames() {
        return top.length;
    }

    public Stance endStance() {
        return endStance;
    }

    public UsedAssumptions usedAssumptions() {
        return usedAssumptions;
    }

    /** The leftward travel once so many frames have played. */
    public double leftAfter(int frames) {
        return left[frames];
    }

    /** The forward travel once so many frames have played. */
    public double forwardAfter(int frames) {
        return forward[frames];
    }

    public double bottom(int frame) {
        return bottom[frame];
    }

    public double top(int frame) {
        return top[frame];
    }

    /** Whether its animation gives the height of the pelvis. */
    public boolean hasPelvis() {
        return pelvis.length > 0;
    }

    public double pelvis(int frame) {
        return pelvis[Math.min(frame, pelvis.length - 1)];
    }

    public boolean isInvulnerable(int frame) {
        return frame >= invulnerableFrom && frame < invulnerableUntil;
    }

    /** Whether it is a roll or a slide. */
    public boolean ducks() {
        return ducks;
    }

    /** Whether it has the {@code DisableShield} flag. */
    public boolean dropsShield() {
        return dropsShield;
    }

    /** Turns a body by the {@code FinalRotation}. */
    void applyFinalRotation(BodyPose body) {
        if (finalCosine != 1) {
            body.face(body.worldX(finalSine, finalCosine), body.worldZ(finalSine, finalCosine));
        }
    }

    /** Whether its owner's gun falls to the floor as it starts. */
    boolean dropsWeapon() {
        return dropsWeapon;
    }

    double leftStep(int frame) {
        return leftSteps[frame];
    }

    double forwardStep(int frame) {
        return forwardSteps[frame];
    }

    int selfDamage(int frame) {
        return selfDamage[frame];
    }

    int softPause() {
        return softPause;
    }

    int hardPause() {
        return hardPause;
    }

    /** Whether the body leaves the ground as it starts. */
    public boolean leaps() {
        return leaps;
    }

    private static double[] runningTotal(double[] steps) {
        double[] totals = new double[steps.length + 1];
        for (int frame = 0; frame < steps.length; frame++) {
            totals[frame + 1] = totals[frame] + steps[frame];
        }
        return totals;
    }

    /** Collects a clip's values, and sanitises those that are NaN or extreme. */
    public static final class Builder {
        private static final double LARGEST = 1000;

        private final UsedAssumptions usedAssumptions;
        private final Stance endStance;
        private final double[] left;
        private final double[] forward;
        private final double[] bottom;
        private final double[] top;
        private final int[] selfDamage;
        private double[] pelvis = {};
        private double finalRotation;
        private int invulnerableFrom;
        private int invulnerableUntil;
        private int softPause;
        private int hardPause;
        private boolean leaps;
        private boolean ducks;
        private boolean dropsShield;
        private boolean dropsWeapon;

        private Builder(int frames, double height, Stance endStance, UsedAssumptions usedAssumptions) {
            this.usedAssumptions = usedAssumptions;
            this.endStance = endStance;
            left = new double[frames];
            forward = new double[frames];
            bottom = new double[frames];
            top = new double[frames];
            selfDamage = new int[frames];
            Arrays.fill(top, height);
        }

        /** Spreads a total displacement evenly over the frames. */
        public Builder travelling(double totalLeft, double totalForward) {
            for (int frame = 0; frame < left.length; frame++) {
                step(frame, totalLeft / left.length, totalForward / left.length);
            }
            return this;
        }

        public Builder step(int frame, double toLeft, double ahead) {
            left[frame] = SimMath.within(toLeft, LARGEST);
            forward[frame] = SimMath.within(ahead, LARGEST);
            return this;
        }

        public Builder span(int frame, double low, double high) {
            bottom[frame] = SimMath.within(low, LARGEST);
            top[frame] = SimMath.within(high, LARGEST);
            return this;
        }

        /** Damage on a frame that the clip does not have is never dealt. */
        public Builder hurting(int frame, int points) {
            if (frame >= 0 && frame < selfDamage.length) {
                selfDamage[frame] += points;
            }
            return this;
        }

        public Builder invulnerable(int from, int frames) {
            invulnerableFrom = from;
            invulnerableUntil = from + frames;
            return this;
        }

        public Builder withPelvis(DoubleStream heights) {
            pelvis = heights.map(height -> SimMath.within(height, LARGEST)).toArray();
            return this;
        }

        /** Sets the leftward turn that the body makes as the clip ends. */
        public Builder endingTurned(double degrees) {
            finalRotation = SimMath.within(degrees, LARGEST);
            return this;
        }

        public Builder pausing(int soft, int hard) {
            softPause = soft;
            hardPause = hard;
            return this;
        }

        /** The body leaves the ground as the clip starts. */
        public Builder leaping() {
            leaps = true;
            return this;
        }

        public Builder ducking(boolean rollsOrSlides) {
            ducks = rollsOrSlides;
            return this;
        }

        public Builder droppingWeapon(boolean drops) {
            dropsWeapon = drops;
            return this;
        }

        public Builder droppingShield(boolean drops) {
            dropsShield = drops;
            return this;
        }

        public AnimationClip build() {
            return new AnimationClip(this);
        }
    }
}
