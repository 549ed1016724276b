package aiprof.simulator.world.gun;

import aiprof.model.profile.character.AiConstants;
import aiprof.model.profile.character.TargetingConstants;
import aiprof.model.profile.character.WeaponSkill;
import aiprof.simulator.world.Difficulty;
import aiprof.simulator.world.aim.PredictionSpec;
import aiprof.simulator.world.aim.WeaponSkillSpec;
import java.util.List;

/**
 * A class's target prediction settings and its skill with each kind of weapon.
 *
 * @param skills by a firing mode's skill index
 * @param startleSine the miss that a startled AI accepts, for each unit of distance
 * @param startleDistance the most that this miss can be
 */
public record ShootingSkills(
        PredictionSpec prediction, List<WeaponSkillSpec> skills, double startleSine, double startleDistance) {
    public static final WeaponSkillSpec UNTRAINED = new WeaponSkillSpec(0, 0, 0, 0, 0, 0, 0);

    public static ShootingSkills of(AiConstants ai, Difficulty difficulty) {
        TargetingConstants targeting = ai.targeting();
        return new ShootingSkills(
                new PredictionSpec(
                        targeting.predictAmount().or(0),
                        ProfileValueReader.count(targeting.predictPositionDelayFrames()),
                        ProfileValueReader.count(targeting.predictDelayFrames()),
                        ProfileValueReader.count(targeting.predictVelocityFrames()),
                        ProfileValueReader.count(targeting.predictTrendFrames())),
                ai.weaponSkills().stream()
                        .map(skill -> skill(skill, difficulty))
                        .toList(),
                targeting.startleMissAngle().or(0),
                targeting.startleMissDistance().or(0));
    }

    /** A skill that the file leaves out is stored as zeros. */
    public WeaponSkillSpec skillFor(FiringModeSpec mode) {
        return mode.skillIndex() < skills.size() ? skills.get(mode.skillIndex()) : UNTRAINED;
    }

    private static WeaponSkillSpec skill(WeaponSkill skill, Difficulty difficulty) {
        return new WeaponSkillSpec(
                skill.recoilCompensation().or(0),
                skill.shotGroupError().or(0),
                skill.shotGroupDecay().or(0),
                skill.shootingInaccuracyMultiplier().or(1) * difficulty.inaccuracy,
                ProfileValueReader.count(skill.minShotDelay()),
                ProfileValueReader.count(skill.maxShotDelay()),
                skill.bestAimingAngle().or(0));
    }
}
