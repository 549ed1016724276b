package aiprof.validators.rules.values;

import aiprof.model.field.Field;
import aiprof.model.field.FieldValue;
import aiprof.model.field.FloatValue;
import aiprof.model.field.IntValue;
import aiprof.model.field.MeasureUnit;
import aiprof.model.field.NumberValue;
import aiprof.model.field.Profile;
import aiprof.model.profile.melee.MeleeProfile;
import aiprof.model.profile.melee.Technique;
import aiprof.model.workspace.ReferenceScope;
import aiprof.validators.rule.FindingCollector;
import aiprof.validators.rule.ProfileRule;
import aiprof.validators.rule.facts.TechniqueQueries;
import aiprof.validators.rule.facts.UsedProfileValues;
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
        super(UsedProfileValues.KINDS);
    }

    @Override
    protected void check(Profile profile, ReferenceScope scope, FindingCollector collector) {
        for (FieldValue value : UsedProfileValues.of(profile, field -> isWait(field) || SIZES.contains(field.tag()))) {
            if (value instanceof IntValue frames
                    && frames.isBelow(0)
                    && isWait(frames.node().field())) {
                collector
                        .error(frames, "%s is %s. %s", frames.tag(), frames, effectOfNegative(frames))
                        .help("Write 0 or more. There are 60 frames in a second.");
            } else if (value instanceof NumberValue size && size.isBelow(0)) {
                collector
                        .warning(
                                size,
                                "%s is %s, but a distance or an amount of damage cannot be negative.",
                                size.tag(),
                                size)
                        .help("Write 0 or more. %s", size.node().field().meaning());
            }
        }
        if (profile instanceof MeleeProfile melee) {
            checkMelee(melee, collector);
        }
    }

    private static String effectOfNegative(IntValue frames) {
        if (frames.tag().startsWith("HostileThreat")) {
            return "The game adds it to the clock, so the time has already run out, and the AI forgets the contact within a second.";
        }
        return frames.tag().equals("PredictPositionDelayFrames")
                ? "The game reads it as a huge number and adds that to the lead, so the AI misses a moving target wildly."
                : "The game reads a negative number of frames as a huge one, so that time practically never passes.";
    }

    /** A negative {@code PredictTrendFrames} has a rule of its own, and {@code LostContactDelay} is only a switch. */
    private static boolean isWait(Field field) {
        return field.unit() == MeasureUnit.FRAMES
                && !field.isDead()
                && !field.tag().equals("PredictTrendFrames")
                && !field.tag().equals("LostContactDelay");
    }

    private static void checkMelee(MeleeProfile profile, FindingCollector collector) {
        for (IntValue chance : List.of(
                profile.notice(),
                profile.dodge().base(),
                profile.dodge().extra(),
                profile.blockSkill().single(),
                profile.blockSkill().group())) {
            if (chance.isBelow(0)) {
                collector
                        .error(
                                chance,
                                "%s is %s. The game reads a negative percentage as a huge one, so the roll always succeeds.",
                                chance.tag(),
                                chance)
                        .help("Write 0 for never, or 100 for always.");
            }
        }
        for (FloatValue multiplier : Stream.concat(
                        TechniqueQueries.blockMultipliers(profile).stream(), Stream.of(profile.throwDanger()))
                .toList()) {
            if (multiplier.isBelow(0)) {
                collector
                        .error(
                                multiplier,
                                "%s is %s. A negative multiplier gives negative weights, which corrupt the pick of a technique.",
                                multiplier.tag(),
                                multiplier)
                        .help("Write a number below 1 to make such attacks rarer.");
            }
        }
        for (Technique technique : profile.techniques()) {
            checkWrapped(technique.weight(), "It swamps every other technique in its list", collector);
            checkWrapped(technique.repeatDelay(), "The technique has no cooldown", collector);
        }
    }

    /** OniSplit rejects a sign in these fields, so a negative number comes from a binary file, as a huge value. */
    private static void checkWrapped(IntValue value, String effect, FindingCollector collector) {
        if (value.isAbove(Integer.MAX_VALUE)) {
            collector
                    .error(value, "%s %s is how a negative number is stored. %s.", value.tag(), value, effect)
                    .help("Write a small positive number.");
        }
    }
}
