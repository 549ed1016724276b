package aiprof.model.workspace.names;

import aiprof.model.field.Field;
import aiprof.model.field.MeasureUnit;
import aiprof.model.source.EnglishWords;
import aiprof.model.source.NumberText;
import aiprof.model.source.UsageException;
import java.util.Optional;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;

/** Converts between stored numbers and degrees, metres and seconds. */
public final class HumanUnitConverter {
    private static final Pattern WITH_UNIT =
            Pattern.compile("\\s*([-+]?\\d*(?:\\.|,(?!\\d{3}\\D))?\\d+)\\s*(deg|°|rad|m/s|u/s|m|u|s|f|%|hp)\\s*");
    private static final double FRAMES_A_SECOND = 60;
    private static final double UNITS_A_METRE = 10;
    private static final double HALF_TURN = 180;

    private HumanUnitConverter() {}

    /** Formats a stored value in everyday units, such as "40°"; empty if it needs no conversion. */
    public static Optional<String> describe(Field field, @Nullable Object value) {
        return value instanceof Number number ? describe(field.unit(), number.doubleValue()) : Optional.empty();
    }

    public static Optional<String> describe(MeasureUnit unit, double stored) {
        return switch (unit) {
            case DISTANCE -> rounded(stored / UNITS_A_METRE, 2, " m");
            case SPEED -> rounded(stored / UNITS_A_METRE, 1, " m/s");
            case PER_FRAME -> rounded(stored * FRAMES_A_SECOND / UNITS_A_METRE, 1, " m/s");
            case FRAMES -> rounded(stored / FRAMES_A_SECOND, 2, " s");
            case COSINE -> rounded(Math.toDegrees(StrictMath.acos(stored)), 1, "°");
            case SINE -> rounded(Math.toDegrees(StrictMath.asin(stored)), 1, "°");
            case RADIANS -> rounded(Math.toDegrees(stored), 2, "°");
            default -> Optional.empty();
        };
    }

    /** The stored form of a number with a unit, such as {@code 40deg}; empty for any other text. */
    static Optional<String> toStored(Field field, String text) {
        Matcher typed = WITH_UNIT.matcher(text);
        if (!typed.matches() || !(field.type().isWholeNumber() || field.type().floats() == 1)) {
            return Optional.empty();
        }
        double number = Double.parseDouble(typed.group(1).replace(',', '.'));
        double stored = convert(field.unit(), number, typed.group(2));
        if (Double.isNaN(stored)) {
            String unit = field.unit() == MeasureUnit.NONE
                    ? "a plain number"
                    : field.unit().description();
            throw new UsageException(field.tag() + " cannot be " + EnglishWords.quote(text) + ". It is " + unit + ".");
        }
        return Optional.of(field.type().isWholeNumber() ? Long.toString(Math.round(stored)) : NumberText.exact(stored));
    }

    private static double convert(MeasureUnit unit, double number, String typedUnit) {
        return switch (unit + " " + typedUnit) {
            case "DISTANCE u",
                    "SPEED u/s",
                    "FRAMES f",
                    "SECONDS s",
                    "PERCENT %",
                    "HIT_POINTS hp",
                    "RADIANS rad",
                    "DEGREES deg",
                    "DEGREES °" -> number;
            case "DISTANCE m", "SPEED m/s" -> number * UNITS_A_METRE;
            case "FRAMES s" -> number * FRAMES_A_SECOND;
            case "SECONDS f" -> number / FRAMES_A_SECOND;
            case "FACTOR %" -> number / 100;
            case "RADIANS deg", "RADIANS °" -> sixPlaces(Math.toRadians(number));
            case "COSINE deg", "COSINE °" ->
                number < 0 || number > HALF_TURN ? Double.NaN : sixPlaces(StrictMath.cos(Math.toRadians(number)));
            case "SINE deg", "SINE °" ->
                Math.abs(number) > HALF_TURN / 2 ? Double.NaN : sixPlaces(StrictMath.sin(Math.toRadians(number)));
            default -> Double.NaN;
        };
    }

    private static double sixPlaces(double number) {
        return Math.round(number * 1e6) / 1e6;
    }

    private static Optional<String> rounded(double number, int places, String unit) {
        return Double.isFinite(number) ? Optional.of(NumberText.brief(number, places) + unit) : Optional.empty();
    }
}
