package aiprof.validators.rules.values;

import aiprof.model.field.FloatValue;
import aiprof.model.profile.character.CharacterClass;
import aiprof.model.profile.weapon.WeaponClass;
import aiprof.model.workspace.Workspace;
import aiprof.validators.rule.FindingCollector;
import aiprof.validators.rule.Rule;

/** Reports a turning or aiming speed that leaves a character unable to turn. */
public final class CannotTurn implements Rule {
    @Override
    public void check(Workspace workspace, FindingCollector collector) {
        for (CharacterClass character : workspace.profiles(CharacterClass.class)) {
            check(character.ai().rotationSpeed(), "turn to face its enemy", collector);
        }
        for (WeaponClass weapon : workspace.profiles(WeaponClass.class)) {
            check(weapon.mouseSensitivity(), "move its aim with this weapon", collector);
        }
    }

    private static void check(FloatValue speed, String action, FindingCollector collector) {
        if (speed.isAtMost(0)) {
            collector
                    .error(speed, "%s is %s, so an AI cannot %s.", speed.tag(), speed, action)
                    .help("It is a multiplier: write 1 for the normal speed.");
        }
    }
}
