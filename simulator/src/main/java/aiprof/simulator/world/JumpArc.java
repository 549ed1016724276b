package aiprof.simulator.world;

/**
 * A class's jump, flown as a parabola that lasts halfway between the shortest and the longest that the game allows.
 *
 * @param lift the upward speed at take-off, in units a frame
 * @param shortest the frames in the air when the button is tapped
 * @param longest the frames in the air when it is held
 */
public record JumpArc(double lift, double shortest, double longest) {
    private static final double MOST_FRAMES = 600;
    private static final double MOST_LIFT = 100;

    /** From the {@code AirConstants} of a class. */
    public static JumpArc of(double startVelocity, double gravity, double jetpackAcceleration, double jetpackTimer) {
        double shortest = SimMath.clamp(2 * startVelocity / gravity, 1, MOST_FRAMES);
        double longest = shortest + SimMath.clamp(2 * jetpackAcceleration * jetpackTimer / gravity, 0, MOST_FRAMES);
        return new JumpArc(SimMath.clamp(startVelocity, 0, MOST_LIFT), shortest, longest);
    }

    public double frames() {
        return (shortest + longest) / 2;
    }

    /** The speed over the ground of a jump from standing. */
    public double standingSpeed() {
        return lift / 2;
    }

    /** The height of the feet so many frames after take-off. */
    public double heightAfter(int frames) {
        return Math.max(0, lift * frames * (1 - frames / frames()));
    }
}
