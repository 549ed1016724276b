package aiprof.validators.rules.scripts;

import aiprof.model.profile.ProfileKind;
import aiprof.model.profile.ResourceInstance;
import aiprof.model.profile.level.LevelConsole;
import aiprof.model.profile.level.TriggerVolume;
import aiprof.model.profile.level.Turret;
import aiprof.model.workspace.Workspace;
import aiprof.validators.rule.FindingCollector;
import aiprof.validators.rule.Rule;
import java.util.Collections;
import java.util.List;

/** A console, turret or trigger volume that starts switched off, and that nothing switches on. */
final class NeverActivated implements Rule {

    @Override
    public String id() {
        return "never-activated";
    }

    @Override
    public void check(Workspace workspace, FindingCollector collector) {
        LevelWithAllScripts.forEachObject(workspace, ProfileKind.CONS, (object, level) -> {
            LevelConsole console = (LevelConsole) object.profile();
            if (console.flags().lacks(LevelConsole.ConsoleFlag.InitialActive)
                    && staysOff(object, "ActivateConsole", LevelWithAllScripts.Purpose.ACTIVATE_CONSOLE, level)) {
                collector
                        .note(
                                console.flags(),
                                "This console is not InitialActive, and no script or event activates it, so nobody can use it.")
                        .help("Add InitialActive, or call console_activate %s in a script.", console.consoleId());
            }
        });
        LevelWithAllScripts.forEachObject(workspace, ProfileKind.TURR, (object, level) -> {
            Turret turret = (Turret) object.profile();
            if (turret.flags().lacks(Turret.TurretFlag.InitialActive)
                    && staysOff(object, "ActivateTurret", LevelWithAllScripts.Purpose.ACTIVATE_TURRET, level)) {
                collector
                        .note(
                                turret.flags(),
                                "This turret is not InitialActive, and no script or event activates it, so it never fires.")
                        .help("Add InitialActive, or call turret_activate %s in a script.", turret.turretId());
            }
        });
        LevelWithAllScripts.forEachObject(workspace, ProfileKind.TRGV, (object, level) -> {
            TriggerVolume volume = (TriggerVolume) object.profile();
            if (volume.flags().has(TriggerVolume.VolumeFlag.Disabled)
                    && !level.mayName(object.name(), LevelWithAllScripts.Purpose.ENABLE_VOLUME)) {
                collector
                        .note(
                                volume.flags(),
                                "%s is Disabled, and no script enables it, so it never calls a function.",
                                volume)
                        .help(
                                "Remove the flag, or call trigvolume_enable with 1 in a script. A volume that is only counted can stay so.");
            }
        });
    }

    private static boolean staysOff(
            ResourceInstance object, String event, LevelWithAllScripts.Purpose purpose, LevelWithAllScripts level) {
        if (object.number().isEmpty() || !level.hasAllObjects()) {
            return false;
        }
        int id = object.number().getAsInt();
        return !level.mayName(Integer.toString(id), purpose)
                && Collections.disjoint(level.eventTargets(event), List.of(Integer.toString(id), "-1"));
    }
}
