package aiprof.simulator.setup;

import aiprof.model.field.FieldNode;
import aiprof.model.mechanics.fighter.ScriptedCharacterChanges;
import aiprof.model.profile.ProfileKind;
import aiprof.model.profile.ResourceInstance;
import aiprof.model.profile.game.SpawnFlag;
import aiprof.model.profile.spawn.CharacterSpawn;
import aiprof.model.source.EnglishWords;
import aiprof.model.source.SourceRange;
import aiprof.model.workspace.names.FieldAssignment;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.OptionalInt;
import java.util.stream.Collectors;

/** Applies a level's scripts to a fighter's character, and says what was applied and what was left out. */
final class ScriptedChangeApplier {
    private static final int MOST_LINES_NAMED = 6;

    private ScriptedChangeApplier() {}

    static ScriptedCharacterChanges changesOf(FighterProfile spawn) {
        return spawn.source()
                .map(source -> ScriptedCharacterChanges.of(spawn.workspace(), source.entry(), (CharacterSpawn)
                        source.instance().profile()))
                .orElse(ScriptedCharacterChanges.NONE);
    }

    /** The character with the changes that its own fields can express. The rest are read when the fighter is compiled. */
    static FighterProfile edited(FighterProfile spawn, ScriptedCharacterChanges changes) {
        if (changes.applied().isEmpty()) {
            return spawn;
        }
        FieldNode root = spawn.profile().node().root();
        for (ScriptedCharacterChanges.Change change : changes.applied()) {
            for (String assignment : assignmentsFor(change)) {
                root = FieldAssignment.parse(assignment)
                        .applyTo(List.of(root), OptionalInt.empty())
                        .get(0);
            }
        }
        return spawn.with(new ResourceInstance(ProfileKind.CHAR, "", root).profile());
    }

    private static List<String> assignmentsFor(ScriptedCharacterChanges.Change change) {
        String value = change.value();
        String flags = value.equals("1") ? "CHAR/Flags+=" : "CHAR/Flags-=";
        return switch (change.aspect()) {
            case WEAPON -> List.of("Weapon=" + value, "AmmoPercentage=100");
            case TEAM -> List.of("Team=" + value);
            case ALERT ->
                List.of("Alert/Initial=" + value.substring(0, 1).toUpperCase(Locale.ROOT) + value.substring(1));
            case SHIELD -> List.of("Shield/Use=" + value);
            case AMMO -> List.of("Ammo/Use+=" + value);
            case CELLS -> List.of("EnergyCell/Use+=" + value);
            case UNKILLABLE -> List.of(flags + SpawnFlag.Unkillable);
            case NON_COMBATANT -> List.of(flags + SpawnFlag.NonCombatant);
            case HEALTH, BOSS_SHIELD, BLIND, DEAF -> List.of();
        };
    }

    static List<String> notes(ScriptedCharacterChanges changes) {
        List<String> notes = new ArrayList<>();
        changes.missingSpawnFunction()
                .ifPresent(name -> notes.add("Its Spawn function " + EnglishWords.quote(name)
                        + " was not supplied, and is taken to change nothing."));
        if (!changes.applied().isEmpty()) {
            notes.add("The fight applies what a script does as it spawns: "
                    + EnglishWords.list(
                            changes.applied().stream()
                                    .map(change -> change.call().text().replaceAll("\\s+", " ") + " ("
                                            + place(change.call()) + ")")
                                    .toList(),
                            "and")
                    + "."
                    + assumptions(changes));
        }
        if (!changes.others().isEmpty()) {
            Map<String, List<String>> places = changes.others().stream()
                    .collect(Collectors.groupingBy(
                            SourceRange::text,
                            LinkedHashMap::new,
                            Collectors.mapping(ScriptedChangeApplier::place, Collectors.toList())));
            notes.add("Scripts also change it in ways that the fight leaves out: "
                    + EnglishWords.list(
                            places.entrySet().stream()
                                    .map(command -> command.getKey() + " ("
                                            + EnglishWords.shortList(command.getValue(), "and", MOST_LINES_NAMED) + ")")
                                    .toList(),
                            "and")
                    + ".");
        }
        return notes;
    }

    /** What the fight takes for granted about the applied commands. */
    private static String assumptions(ScriptedCharacterChanges changes) {
        return changes.applied().stream()
                .map(change -> switch (change.aspect()) {
                    case HEALTH ->
                        change.value().isEmpty()
                                ? ""
                                : " That health is taken to hold at every difficulty. The maximum stays as it was, and what is above it drains from the start of the fight.";
                    case WEAPON -> " The weapon is taken to be fully loaded.";
                    case SHIELD -> " The shield is taken to be " + change.value() + ".";
                    case AMMO ->
                        " It is taken to gain " + EnglishWords.count(Integer.parseInt(change.value()), "clip") + ".";
                    case CELLS ->
                        " It is taken to gain " + EnglishWords.count(Integer.parseInt(change.value()), "energy cell")
                                + ".";
                    default -> "";
                })
                .distinct()
                .collect(Collectors.joining());
    }

    private static String place(SourceRange range) {
        String path = range.file().path();
        return path.substring(path.lastIndexOf('/') + 1) + ":" + range.line();
    }
}
