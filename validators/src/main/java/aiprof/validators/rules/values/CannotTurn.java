package aiprof.validators.rules.values;

import aiprof.model.profile.character.CharacterClass;
import aiprof.model.profile.weapon.Weapon;
import aiprof.model.value.FloatValue;
import aiprof.model.workspace.Workspace;
import aiprof.validators.rule.Reporter;
import aiprof.validators.rule.Rule;

/** Reports a turning or aiming speed that leaves a character unable to turn. */
public final class CannotTurn implements Rule {

    @Override
    public String id() {
        return "cannot-turn";
    }

    @Override
    public void check(Workspace workspace, Reporter reporter) {
        for (CharacterClass character : workspace.profiles(CharacterClass.class)) {
            check(character.ai().rotationSpeed(), "turn to face its enemy", reporter);
        }
        for (Weapon weapon : workspace.profiles(Weapon.class)) {
            check(weapon.mouseSensitivity(), "move its aim with this weapon", reporter);
        }
    }

    private static void check(FloatValue speed, String action, Reporter reporter) {
        if (speed.isAtMost(0)) {
            reporter.error(speed, "%s is %s, so an AI cannot %s.", speed.tag(), speed, action)
                    .help("It is a multiplier: write 1 for the normal speed.");
        }
    }
}
