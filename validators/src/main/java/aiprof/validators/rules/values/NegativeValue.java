package aiprof.validators.rules.values;

import aiprof.model.bind.Profile;
import aiprof.model.field.Field;
import aiprof.model.field.Unit;
import aiprof.model.profile.melee.MeleeProfile;
import aiprof.model.profile.melee.Technique;
import aiprof.model.value.FloatValue;
import aiprof.model.value.IntValue;
import aiprof.model.value.NumberValue;
import aiprof.model.value.Value;
import aiprof.model.workspace.Scope;
import aiprof.validators.facts.LiveValues;
import aiprof.validators.facts.Techniques;
import aiprof.validators.rule.ProfileRule;
import aiprof.validators.rule.Reporter;
import java.util.List;
import java.util.Set;
import java.util.stream.Stream;

/**
 * Reports negative values where they are invalid. The XML shows integers as signed, but the game reads them as
 * unsigned.
 */
public final class NegativeValue extends ProfileRule<Profile> {
    private static final Set<String> SIZES = Set.of(
            "ShortRange",
            "MediumRange",
            "PursuitDistance",
            "SearchDistance",
            "EnemyIgnoreDistance",
            "EnemyAttackDistance",
            "DamageThreshold",
            "ExtraDamageThreshold",
            "PeripheralDistance",
            "MinShootingDistance",
            "MaxShootingDistance",
            "AISoundRadius");

    public NegativeValue() {
        super("negative-value", Profile.class, LiveValues.KINDS);
    }

    @Override
    protected void check(Profile profile, Scope scope, Reporter reporter) {
        for (Value value : LiveValues.of(profile, field -> isWait(field) || SIZES.contains(field.tag()))) {
            if (value instanceof IntValue frames
                    && frames.isBelow(0)
                    && isWait(frames.node().field())) {
                reporter.error(
                                frames,
                                "%s is %s. The game reads a negative number of frames as a huge one, so that time practically never passes.",
                                frames.tag(),
                                frames)
                        .help("Write 0 or more. There are 60 frames in a second.");
            } else if (value instanceof NumberValue size && size.isBelow(0)) {
                reporter.warning(
                                size,
                                "%s is %s, but a distance or an amount of damage cannot be negative.",
                                size.tag(),
                                size)
                        .help("Write 0 or more. %s", size.node().field().meaning());
            }
        }
        if (profile instanceof MeleeProfile melee) {
            checkMelee(melee, reporter);
        }
    }

    /** A negative {@code PredictTrendFrames} is a crash, and has a rule of its own. */
    private static boolean isWait(Field field) {
        return field.unit() == Unit.FRAMES && !field.isDead() && !field.tag().equals("PredictTrendFrames");
    }

    private static void checkMelee(MeleeProfile profile, Reporter reporter) {
        for (IntValue chance : List.of(
                profile.notice(),
                profile.dodge().base(),
                profile.dodge().extra(),
                profile.blockSkill().single(),
                profile.blockSkill().group())) {
            if (chance.isBelow(0)) {
                reporter.error(
                                chance,
                                "%s is %s. The game reads a negative percentage as a huge one, so the roll always succeeds.",
                                chance.tag(),
                                chance)
                        .help("Write 0 for never, or 100 for always.");
            }
        }
        for (FloatValue multiplier : Stream.concat(
                        Techniques.blockMultipliers(profile).stream(), Stream.of(profile.throwDanger()))
                .toList()) {
            if (multiplier.isBelow(0)) {
                reporter.error(
                                multiplier,
                                "%s is %s. A negative multiplier gives negative weights, which corrupt the pick of a technique.",
                                multiplier.tag(),
                                multiplier)
                        .help("Write a number below 1 to make such attacks rarer.");
            }
        }
        for (Technique technique : profile.techniques()) {
            checkWrapped(technique.weight(), "It swamps every other technique in its list", reporter);
            checkWrapped(technique.repeatDelay(), "The technique has no cooldown", reporter);
        }
    }

    /** OniSplit rejects a sign in these fields, so a negative number comes from a binary file, as a huge value. */
    private static void checkWrapped(IntValue value, String effect, Reporter reporter) {
        if (value.isAbove(Integer.MAX_VALUE)) {
            reporter.error(value, "%s %s is how a negative number is stored. %s.", value.tag(), value, effect)
                    .help("Write a small positive number.");
        }
    }
}
