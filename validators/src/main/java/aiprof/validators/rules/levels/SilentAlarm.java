package aiprof.validators.rules.levels;

import aiprof.model.field.Located;
import aiprof.model.mechanics.fighter.CharacterWithProfiles;
import aiprof.model.mechanics.moves.AnimationLibrary;
import aiprof.model.profile.ProfileKind;
import aiprof.model.profile.game.AnimationType;
import aiprof.model.profile.game.CombatBehavior;
import aiprof.model.profile.game.LostBehavior;
import aiprof.model.profile.game.NoGunBehavior;
import aiprof.model.profile.level.LevelConsole;
import aiprof.model.profile.spawn.CharacterSpawn;
import aiprof.model.source.SourceFile;
import aiprof.model.workspace.ReferenceScope;
import aiprof.model.workspace.Workspace;
import aiprof.validators.rule.FindingCollector;
import aiprof.validators.rule.Rule;
import aiprof.validators.rule.facts.CombatBehaviorGroup;
import java.util.HashMap;
import java.util.Map;
import java.util.Optional;

/** A run for an alarm that alerts nobody. */
public final class SilentAlarm implements Rule {
    @Override
    public void check(Workspace workspace, FindingCollector collector) {

        for (LevelConsole console : workspace.profiles(LevelConsole.class)) {
            if (isAlarm(console) && LevelObjectQueries.hasWholeList(console, "Events", workspace.scopeOf(console))) {
                checkEvents(console, collector);
            }
        }
        Map<SourceFile, Boolean> hasConsole = new HashMap<>();
        for (CharacterWithProfiles loadout : CharacterWithProfiles.all(workspace)) {
            ReferenceScope scope = workspace.scopeOf(loadout.spawn());
            reasonToRun(loadout).ifPresent(reason -> {
                if (hasConsole.computeIfAbsent(
                        reason.sourceRange().file(),
                        unused -> scope.objects(LevelConsole.class).stream()
                                .anyMatch(console -> !console.flags().lacks(LevelConsole.ConsoleFlag.IsAlarm)))) {
                    loadout.character()
                            .found()
                            .filter(own ->
                                    AnimationLibrary.asSeenBySet(workspace, own).lacks(AnimationType.Console))
                            .ifPresent(own -> collector
                                    .warning(
                                            reason,
                                            "%s runs for alarms, but its class %s has no Console animation. It reaches the console, and never works it.",
                                            loadout.spawn(),
                                            own)
                                    .help("Add an animation of that type to its set, or use a class that has one."));
                } else if (scope.knowsAll(ProfileKind.CONS)) {
                    collector
                            .note(
                                    reason,
                                    "This makes the AI run for an alarm, but no console of the level has IsAlarm. It always does what it would without one.")
                            .help("Add IsAlarm to the Flags of a console.")
                            .oncePerFile();
                } else if (loadout.character()
                        .found()
                        .filter(own ->
                                AnimationLibrary.asSeenBySet(workspace, own).lacks(AnimationType.Console))
                        .isPresent()) {
                    collector.notChecked(
                            reason,
                            "Whether the alarm runners of %s need the Console animation that they lack was not checked, since the level's consoles were not supplied with their values.",
                            loadout.spawn().node().resource());
                }
            });
        }
    }

    private static boolean isAlarm(LevelConsole console) {
        return console.flags().has(LevelConsole.ConsoleFlag.IsAlarm);
    }

    private static void checkEvents(LevelConsole console, FindingCollector collector) {
        String help = "Add a Script event whose function calls ai2_tripalarm.";
        if (console.events().isEmpty()) {
            collector
                    .warning(
                            console.flags(),
                            "IsAlarm only lets AIs find this console. It has no events, so their run achieves nothing.")
                    .help(help);
        } else if (console.events().stream().allMatch(event -> event.is("ActivateAlarm", "DeactivateAlaram"))) {
            collector
                    .warning(
                            console.events().get(0),
                            "When an AI works this console, ActivateAlarm alerts only those who could be hostile to that AI. Its allies do not react.")
                    .alsoAt(console.flags(), "AIs run for it")
                    .help(help);
        }
    }

    /** The character's field that makes it run for an alarm. */
    private static Optional<Located> reasonToRun(CharacterWithProfiles loadout) {
        CharacterSpawn spawn = loadout.spawn();
        if (spawn.pursuit().lost().is(LostBehavior.FindAlarm)) {
            return Optional.of(spawn.pursuit().lost());
        }
        return loadout.combat()
                .found()
                .filter(profile -> profile.behaviors().slots().stream()
                                .anyMatch(slot -> slot.is(CombatBehavior.RunForAlarm))
                        || (profile.combat().noGunBehavior().is(NoGunBehavior.RunForAlarm)
                                && CombatBehaviorGroup.GUNFIGHT.firstIn(profile).isPresent()))
                .map(profile -> spawn.profileIds().combatId());
    }
}
