package aiprof.validators.rules.values;

import aiprof.model.field.FloatValue;
import aiprof.model.profile.character.CharacterClass;
import aiprof.model.profile.character.VisionConstants;
import aiprof.model.profile.weapon.FiringMode;
import aiprof.model.profile.weapon.WeaponClass;
import aiprof.model.source.NumberText;
import aiprof.model.workspace.Workspace;
import aiprof.validators.rule.FindingBuilder;
import aiprof.validators.rule.FindingCollector;
import aiprof.validators.rule.Rule;
import aiprof.validators.rule.facts.UsableFiringModes;
import java.util.List;
import java.util.function.DoubleUnaryOperator;

/** Angles that are stored as a cosine, a sine or radians, and were typed in degrees. */
public final class AngleInDegrees implements Rule {
    private static final int RIGHT_ANGLE = 90;
    private static final double SIX_PLACES = 1e6;

    @Override
    public void check(Workspace workspace, FindingCollector collector) {
        for (CharacterClass character : workspace.profiles(CharacterClass.class)) {
            VisionConstants vision = character.ai().vision();
            for (FloatValue cosine : List.of(
                    vision.centralRange(), vision.centralMax(), vision.peripheralRange(), vision.peripheralMax())) {
                if (cosine.isOutside(-1, 1)) {
                    String effect = cosine.isAbove(1) && cosine.tag().endsWith("Max")
                            ? "The AI sees nothing in that field of view"
                            : "The field of view has the wrong shape";
                    convert(
                            collector.error(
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
                        collector.error(
                                vertical, "VerticalRange is a sine, from 0 to 1, but is %s. %s.", vertical, effect),
                        vertical,
                        RIGHT_ANGLE,
                        StrictMath::sin);
            }
            checkAimingSine(character.ai().targeting().startleMissAngle(), collector);
            character.ai().weaponSkills().forEach(skill -> checkAimingSine(skill.bestAimingAngle(), collector));
        }
        for (WeaponClass weapon : workspace.profiles(WeaponClass.class)) {
            UsableFiringModes.primary(weapon)
                    .map(FiringMode::fireSpreadSkew)
                    .filter(skew -> skew.isBelow(0) || skew.isAtLeast((float) (Math.PI / 2)))
                    .ifPresent(skew -> convert(
                            collector.error(
                                    skew,
                                    "FireSpreadSkew is in radians, from 0 to below 1.57, but is %s. The cone that others dodge has a senseless shape.",
                                    skew),
                            skew,
                            RIGHT_ANGLE - 1,
                            radians -> radians));
        }
    }

    private static void checkAimingSine(FloatValue sine, FindingCollector collector) {
        if (sine.isAbove(1)) {
            convert(
                    collector.warning(
                            sine,
                            "%s is a sine, from 0 to 1, but is %s. It allows more than any angle.",
                            sine.tag(),
                            sine),
                    sine,
                    RIGHT_ANGLE,
                    StrictMath::sin);
        }
    }

    private static void convert(
            FindingBuilder builder, FloatValue typed, int mostDegrees, DoubleUnaryOperator fromRadians) {
        if (typed.isOutside(0, mostDegrees)) {
            builder.help("Convert an angle of 0 to %s degrees, measured from the middle to the edge.", mostDegrees);
            return;
        }
        String stored = NumberText.exact(
                (float) (Math.round(fromRadians.applyAsDouble(Math.toRadians(typed.get())) * SIX_PLACES) / SIX_PLACES));
        builder.help("If you meant %s degrees, write %s.", typed, stored).unsafeFix(typed, stored);
    }
}
