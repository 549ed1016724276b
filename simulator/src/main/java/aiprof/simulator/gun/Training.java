package aiprof.simulator.gun;

import aiprof.model.profile.character.AiConstants;
import aiprof.model.profile.character.Targeting;
import aiprof.model.profile.character.WeaponSkill;
import aiprof.simulator.aim.PredictionSpec;
import aiprof.simulator.aim.SkillSpec;
import aiprof.simulator.core.Difficulty;
import java.util.List;

/**
 * A class's target prediction settings and its skill with each kind of weapon.
 *
 * @param skills by a firing mode's skill index
 * @param startleSine the miss that a startled AI accepts, for each unit of distance
 * @param startleDistance the most that this miss can be
 */
public record Training(PredictionSpec prediction, List<SkillSpec> skills, double startleSine, double startleDistance) {
    static final SkillSpec UNTRAINED = new SkillSpec(0, 0, 0, 0, 0, 0);

    public static Training of(AiConstants ai, Difficulty difficulty) {
        Targeting targeting = ai.targeting();
        return new Training(
                new PredictionSpec(
                        targeting.predictAmount().or(0),
                        Fields.count(targeting.predictPositionDelayFrames()),
                        Fields.count(targeting.predictDelayFrames()),
                        Fields.count(targeting.predictVelocityFrames()),
                        Fields.count(targeting.predictTrendFrames())),
                ai.weaponSkills().stream()
                        .map(skill -> skill(skill, difficulty))
                        .toList(),
                targeting.startleMissAngle().or(0),
                targeting.startleMissDistance().or(0));
    }

    /** A skill that the file leaves out is stored as zeros. */
    SkillSpec skillFor(ModeSpec mode) {
        return mode.skillIndex() < skills.size() ? skills.get(mode.skillIndex()) : UNTRAINED;
    }

    private static SkillSpec skill(WeaponSkill skill, Difficulty difficulty) {
        return new SkillSpec(
                skill.recoilCompensation().or(0),
                skill.shotGroupError().or(0),
                skill.shotGroupDecay().or(0),
                skill.shootingInaccuracyMultiplier().or(1) * difficulty.inaccuracy,
                Fields.count(skill.minShotDelay()),
                Fields.count(skill.maxShotDelay()));
    }
}
