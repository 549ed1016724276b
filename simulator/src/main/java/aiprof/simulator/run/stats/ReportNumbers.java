package aiprof.simulator.run.stats;

import aiprof.simulator.world.SimMath;
import java.math.BigDecimal;
import java.math.RoundingMode;

/** Numbers as reports write them, the same in every locale and on every JDK. */
public final class ReportNumbers {
    private ReportNumbers() {}

    /** With this many decimals, and never as minus zero. */
    public static String fixed(double value, int decimals) {
        return Double.isFinite(value)
                ? new BigDecimal(value)
                        .setScale(decimals, RoundingMode.HALF_EVEN)
                        .toPlainString()
                : Double.toString(value);
    }

    /** With up to two decimals, and none that it does not need. */
    public static String brief(double value) {
        return brief(value, 2);
    }

    /** With up to this many decimals, which must be at least one. */
    public static String brief(double value, int decimals) {
        return fixed(value, decimals).replaceFirst("\\.?0*$", "");
    }

    /** With a plus sign where it is above 0. */
    public static String signed(double value, int decimals) {
        String text = fixed(value, decimals);
        return value > 0 && !text.matches("[0.]+") ? "+" + text : text;
    }

    public static String percent(double fraction, int decimals) {
        return fixed(100 * fraction, decimals) + "%";
    }

    /** With commas between the thousands. */
    public static String count(long number) {
        return Long.toString(number).replaceAll("\\B(?=(\\d{3})+$)", ",");
    }

    public static String seconds(double frames) {
        return fixed(frames / SimMath.FRAMES_PER_SECOND, 1) + " s";
    }
}
