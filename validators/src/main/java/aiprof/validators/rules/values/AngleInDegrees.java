package aiprof.validators.rules.values;

import aiprof.model.field.ValueText;
import aiprof.model.profile.character.CharacterClass;
import aiprof.model.profile.character.Vision;
import aiprof.model.profile.weapon.FiringMode;
import aiprof.model.profile.weapon.Weapon;
import aiprof.model.value.FloatValue;
import aiprof.model.workspace.Workspace;
import aiprof.validators.facts.FiringModes;
import aiprof.validators.rule.Draft;
import aiprof.validators.rule.Reporter;
import aiprof.validators.rule.Rule;
import java.util.List;
import java.util.function.DoubleUnaryOperator;

/** Angles that are stored as a cosine, a sine or radians, and were typed in degrees. */
public final class AngleInDegrees implements Rule {
    private static final int RIGHT_ANGLE = 90;
    private static final double SIX_PLACES = 1e6;

    @Override
    public String id() {
        return "angle-in-degrees";
    }

    @Override
    public void check(Workspace workspace, Reporter reporter) {
        for (CharacterClass character : workspace.profiles(CharacterClass.class)) {
            Vision vision = character.ai().vision();
            for (FloatValue cosine : List.of(
                    vision.centralRange(), vision.centralMax(), vision.peripheralRange(), vision.peripheralMax())) {
                if (cosine.isOutside(-1, 1)) {
                    String effect = cosine.isAbove(1) && cosine.tag().endsWith("Max")
                            ? "The AI sees nothing in that field of view"
                            : "The field of view has the wrong shape";
                    convert(
                            reporter.error(
                                    cosine,
                                    "%s is a cosine, from -1 to 1, but is %s. %s.",
                                    cosine.tag(),
                                    cosine,
                                    effect),
                            cosine,
                            2 * RIGHT_ANGLE,
                            StrictMath::cos);
                }
            }
            FloatValue vertical = vision.verticalRange();
            if (vertical.isOutside(-1, 1)) {
                String effect = vertical.isAbove(1)
                        ? "The AI sees straight up and down"
                        : "The AI sees nothing beyond 20 units";
                convert(
                        reporter.error(
                                vertical, "VerticalRange is a sine, from 0 to 1, but is %s. %s.", vertical, effect),
                        vertical,
                        RIGHT_ANGLE,
                        StrictMath::sin);
            }
            checkAimingSine(character.ai().targeting().startleMissAngle(), reporter);
            character.ai().weaponSkills().forEach(skill -> checkAimingSine(skill.bestAimingAngle(), reporter));
        }
        for (Weapon weapon : workspace.profiles(Weapon.class)) {
            FiringModes.primary(weapon)
                    .map(FiringMode::fireSpreadSkew)
                    .filter(skew -> skew.isBelow(0) || skew.isAtLeast((float) (Math.PI / 2)))
                    .ifPresent(skew -> convert(
                            reporter.error(
                                    skew,
                                    "FireSpreadSkew is in radians, from 0 to below 1.57, but is %s. The cone that others dodge has a senseless shape.",
                                    skew),
                            skew,
                            RIGHT_ANGLE - 1,
                            radians -> radians));
        }
    }

    private static void checkAimingSine(FloatValue sine, Reporter reporter) {
        if (sine.isAbove(1)) {
            convert(
                    reporter.warning(
                            sine,
                            "%s is a sine, from 0 to 1, but is %s. It allows more than any angle.",
                            sine.tag(),
                            sine),
                    sine,
                    RIGHT_ANGLE,
                    StrictMath::sin);
        }
    }

    private static void convert(Draft draft, FloatValue typed, int mostDegrees, DoubleUnaryOperator fromRadians) {
        if (typed.isOutside(0, mostDegrees)) {
            draft.help("Convert an angle of 0 to %s degrees, measured from the middle to the edge.", mostDegrees);
            return;
        }
        String stored = ValueText.of(
                (float) (Math.round(fromRadians.applyAsDouble(Math.toRadians(typed.get())) * SIX_PLACES) / SIX_PLACES));
        draft.help("If you meant %s degrees, write %s.", typed, stored).unsafeFix(typed, stored);
    }
}
