package aiprof.simulator.world;

/**
 * A class's jump. Speeds are in units a frame.
 *
 * @param lift the upward speed at take-off
 * @param jetpack what the upward speed gains on each frame while the key is held
 * @param jetpackFrames the most frames on which it does
 * @param shortest the frames in the air that an AI expects when the key is tapped
 * @param longest the frames that it expects when the key is held
 */
public record JumpArc(double lift, double gravity, double jetpack, int jetpackFrames, double shortest, double longest) {
    /** For a key that is never released. */
    public static final int HELD = Integer.MAX_VALUE;

    private static final int MOST_FRAMES = 600;
    private static final double MOST_LIFT = 100;

    /** The frames of {@code JetpackTimer} on which the jetpack does not work. */
    private static final int JETPACK_DELAY = 2;

    /** From the {@code AirConstants} of a class. */
    public static JumpArc of(double startVelocity, double gravity, double jetpackAcceleration, double jetpackTimer) {
        double shortest = SimMath.clamp(2 * startVelocity / gravity, 1, MOST_FRAMES);
        double longest = shortest + SimMath.clamp(2 * jetpackAcceleration * jetpackTimer / gravity, 0, MOST_FRAMES);
        return new JumpArc(
                SimMath.clamp(startVelocity, 0, MOST_LIFT),
                SimMath.clamp(gravity, 0, MOST_LIFT),
                SimMath.clamp(jetpackAcceleration, 0, MOST_LIFT),
                (int) SimMath.clamp(jetpackTimer - JETPACK_DELAY, 0, MOST_FRAMES),
                shortest,
                longest);
    }

    /** The frames in the air that an AI plans with. */
    public double plannedFrames() {
        return (shortest + longest) / 2;
    }

    /** The speed over the ground of a jump from standing. */
    public double standingSpeed() {
        return lift / 2;
    }

    /** The height of the feet so many frames after take-off, if the key is held for so many; 0 once they have landed. */
    public double heightAfter(int frames, int heldFrames) {
        int boosts = Math.max(0, Math.min(Math.min(heldFrames, jetpackFrames), frames - 1));
        double height = frames * (lift - gravity * (frames - 1) / 2) + jetpack * boosts * (frames - (boosts + 1) / 2.0);
        return frames >= MOST_FRAMES ? 0 : Math.max(0, height);
    }

    /** The frames until the landing, if the key is held for so many. */
    public int flightFrames(int heldFrames) {
        int frames = 1;
        while (heightAfter(frames, heldFrames) > 0) {
            frames++;
        }
        return frames;
    }
}
