package aiprof.validators.rules.classes;

import aiprof.model.field.FloatValue;
import aiprof.model.profile.character.CharacterClass;
import aiprof.model.profile.character.WeaponSkill;
import aiprof.model.workspace.ReferenceScope;
import aiprof.validators.rule.FindingCollector;
import aiprof.validators.rule.ProfileRule;

/** Values of a weapon skill that are outside their meaningful range. */
public final class WeaponSkillRange extends ProfileRule<CharacterClass> {
    private static final int MOST_ERROR = 10;

    @Override
    protected void check(CharacterClass character, ReferenceScope scope, FindingCollector collector) {
        for (WeaponSkill skill : character.ai().weaponSkills()) {
            checkGroup(skill.shotGroupError(), skill.shotGroupDecay(), collector);
            FloatValue recoil = skill.recoilCompensation();
            if (recoil.isOutside(0, 1)) {
                collector
                        .warning(
                                recoil,
                                "RecoilCompensation %s is outside 0 to 1, so it %s.",
                                recoil,
                                recoil.isBelow(0) ? "adds to the recoil" : "does no more than 1 does")
                        .help("Write the share of the kick that the AI absorbs. The usual value is 0.3.");
            }
            FloatValue multiplier = skill.shootingInaccuracyMultiplier();
            if (multiplier.isBelow(0)) {
                collector
                        .warning(
                                multiplier,
                                "ShootingInaccuracyMultiplier %s is negative, so it narrows the weapon's cone instead of widening it.",
                                multiplier)
                        .help("Write 0 for no inaccuracy, or 1 for the weapon's own.");
            }
        }
    }

    private static void checkGroup(FloatValue error, FloatValue decay, FindingCollector collector) {
        String advice = "Write the share of the error that carries over to the next shot, usually 0.4 to 0.7.";
        if (decay.isAtLeast(1) && error.isAbove(0)) {
            collector
                    .warning(
                            decay,
                            "ShotGroupDecay %s carries all of the aim error over to the next shot, so the aim drifts at random until the AI changes target. More than 1 acts as 1.",
                            decay)
                    .alsoAt(error, "added after each shot")
                    .help(advice);
        } else if (decay.isBelow(0)) {
            collector
                    .warning(decay, "ShotGroupDecay %s is negative, and acts as 0.", decay)
                    .help(advice);
        }
        if (error.isAbove(MOST_ERROR)) {
            collector
                    .warning(
                            error,
                            "ShotGroupError %s throws each shot up to %s units off at a distance of 100, which is very wild.",
                            error,
                            error)
                    .help("Keep it within 0 to 10.");
        }
    }
}
