package aiprof.validators.rules.weapons;

import aiprof.model.mechanics.fighter.CharacterWithProfiles;
import aiprof.model.profile.character.CharacterClass;
import aiprof.model.profile.character.WeaponSkill;
import aiprof.model.profile.game.WeaponFlag;
import aiprof.model.profile.spawn.CharacterSpawn;
import aiprof.model.profile.weapon.FiringMode;
import aiprof.model.profile.weapon.WeaponClass;
import aiprof.model.workspace.Workspace;
import aiprof.validators.rule.FindingCollector;
import aiprof.validators.rule.Rule;
import aiprof.validators.rule.facts.UsableFiringModes;
import java.util.List;
import java.util.Optional;

/** Reports a weapon that needs its trigger released, used by an AI that never releases it. */
public final class TriggerHeld implements Rule {
    private static final int FRAMES_TO_RELEASE = 2;
    private static final List<WeaponFlag> REPEATING =
            List.of(WeaponFlag.Automatic, WeaponFlag.Explosive, WeaponFlag.AutoRelease, WeaponFlag.DrainAmmo);
    private static final String EFFECT = "It fires once, and then holds the trigger down until it loses its aim.";

    @Override
    public void check(Workspace workspace, FindingCollector collector) {
        for (WeaponClass weapon : workspace.profiles(WeaponClass.class)) {
            needingRelease(weapon)
                    .filter(mode -> mode.maxInaccuracyAngle().isAbove(0)
                            && mode.maxInaccuracyAngle().isAbove(mode.aimRadius()))
                    .ifPresent(mode -> collector
                            .warning(
                                    weapon.flags(),
                                    "An AI fires %s in bursts, but the weapon is not Automatic. %s",
                                    weapon,
                                    EFFECT)
                            .alsoAt(mode.maxInaccuracyAngle(), "above AimRadius, this asks for bursts")
                            .help("Add the flag Automatic or AutoRelease."));
        }
        for (CharacterWithProfiles loadout : CharacterWithProfiles.all(workspace)) {
            loadout.weapon()
                    .found()
                    .ifPresent(weapon -> loadout.character()
                            .found()
                            .ifPresent(character -> checkSkill(loadout.spawn(), weapon, character, collector)));
        }
    }

    private static Optional<FiringMode> needingRelease(WeaponClass weapon) {
        return UsableFiringModes.primary(weapon)
                .filter(mode -> REPEATING.stream().allMatch(weapon.flags()::lacks));
    }

    private static void checkSkill(
            CharacterSpawn spawn, WeaponClass weapon, CharacterClass character, FindingCollector collector) {
        List<WeaponSkill> skills = character.ai().weaponSkills();
        needingRelease(weapon)
                .filter(mode -> mode.maxInaccuracyAngle().is(0)
                        && mode.skillIndex().isAtLeast(0)
                        && mode.skillIndex().isBelow(skills.size()))
                .map(mode -> skills.get(mode.skillIndex().get()))
                .filter(skill -> skill.minShotDelay().isBelow(FRAMES_TO_RELEASE)
                        && skill.maxShotDelay().isAtMost(FRAMES_TO_RELEASE))
                .ifPresent(skill -> collector
                        .warning(
                                spawn.weapon(),
                                "%s is not Automatic, and the class %s makes no pause between its shots. %s",
                                weapon,
                                character,
                                EFFECT)
                        .alsoAt(skill.minShotDelay(), "the class's pause with this weapon")
                        .help("Raise that MinShotDelay to 2 or more, or give the weapon the flag AutoRelease.")
                        .oncePerFile());
    }
}
