package aiprof.validators.rules.levels;

import aiprof.model.field.Profile;
import aiprof.model.field.TextValue;
import aiprof.model.profile.ProfileKind;
import aiprof.model.profile.Resource;
import aiprof.model.profile.ResourceInstance;
import aiprof.model.profile.level.Conversation;
import aiprof.model.profile.level.LevelConsole;
import aiprof.model.profile.level.PatrolOrConsoleAction;
import aiprof.model.profile.level.PatrolPath;
import aiprof.model.profile.level.PlacedWeapon;
import aiprof.model.profile.spawn.CharacterSpawn;
import aiprof.model.workspace.ReferenceScope;
import aiprof.model.workspace.Workspace;
import aiprof.validators.rule.FindingCollector;
import aiprof.validators.rule.Rule;
import aiprof.validators.rule.facts.UnreplacedBaseProfiles;
import java.util.List;
import java.util.Optional;
import java.util.stream.Stream;

/** More of something than the game has room for. OniSplit checks none of these. */
public final class LevelLimit implements Rule {
    private static final int POINTS = 64;
    private static final int LINES = 10;
    private static final int CONSOLES = 32;
    private static final int CHARACTERS = 128;
    private static final int SPAWN_FUNCTIONS = 31;
    private static final int WEAPONS = 64;
    private static final String OVERWRITES = "The game overwrites other memory when it loads the list.";

    @Override
    public void check(Workspace workspace, FindingCollector collector) {

        for (PatrolPath path : workspace.profiles(PatrolPath.class)) {
            List<PatrolOrConsoleAction> stored =
                    Stream.concat(path.points().stream(), path.loop().stream()).toList();
            firstPast(stored, POINTS)
                    .ifPresent(point -> collector
                            .crash(
                                    point,
                                    "%s has %s points%s, but there is room for 64. %s",
                                    path,
                                    stored.size(),
                                    path.loop().isPresent() ? ", counting its Loop" : "",
                                    OVERWRITES)
                            .help(
                                    "Delete %s, or split the path and let a script hand over with ai2_dopath.",
                                    stored.size() - POINTS));
        }
        for (Conversation talk : workspace.profiles(Conversation.class)) {
            firstPast(talk.lines(), LINES)
                    .ifPresent(line -> collector
                            .crash(
                                    line,
                                    "%s has %s lines, but there is room for 10. %s",
                                    talk,
                                    talk.lines().size(),
                                    OVERWRITES)
                            .help("Delete %s.", talk.lines().size() - LINES));
        }
        for (Resource resource : workspace.resources()) {
            List<LevelConsole> consoles = resource.profiles(LevelConsole.class);
            firstPast(consoles, CONSOLES)
                    .ifPresent(console -> collector
                            .crash(
                                    console,
                                    "This level has %s consoles, but there is room for 32. The game crashes when it starts.",
                                    consoles.size())
                            .help("Delete %s.", consoles.size() - CONSOLES));
            checkCharacters(
                    resource.profiles(CharacterSpawn.class).stream()
                            .filter(LevelObjectQueries::isPresentAtStart)
                            .toList(),
                    collector);
            checkWeapons(resource, workspace, collector);
        }
    }

    private static void checkCharacters(List<CharacterSpawn> present, FindingCollector collector) {
        String help = "Flag %s of them NotInitiallyPresent, and spawn them from a script.";
        firstPast(present, CHARACTERS)
                .ifPresent(spawn -> collector
                        .error(
                                spawn,
                                "%s characters are present at the start, but there is room for 128. From this one on, they are not created.",
                                present.size())
                        .help(help, present.size() - CHARACTERS));
        List<TextValue> functions = present.stream()
                .map(spawn -> spawn.scripts().spawn())
                .filter(function -> function.given().isPresent())
                .toList();
        firstPast(functions, SPAWN_FUNCTIONS)
                .ifPresent(function -> collector
                        .error(
                                function,
                                "%s characters that are present at the start have a Spawn function, but only 31 can run beside main. The later ones are lost, and main cannot sleep.",
                                functions.size())
                        .help(help, functions.size() - SPAWN_FUNCTIONS));
    }

    /** Reported on the mod's placed weapons, or else on its characters. */
    private static void checkWeapons(Resource resource, Workspace workspace, FindingCollector collector) {
        ResourceInstance first = resource.first(ProfileKind.WEAP)
                .or(() -> resource.first(ProfileKind.CHAR))
                .orElse(null);
        if (first == null) {
            return;
        }
        ReferenceScope scope = workspace.scopeOf(first::node);
        List<PlacedWeapon> placed = first.kind() == ProfileKind.WEAP
                ? resource.profiles(PlacedWeapon.class)
                : scope.objects(PlacedWeapon.class);
        List<CharacterSpawn> armed = (first.kind() == ProfileKind.CHAR
                        ? resource.profiles(CharacterSpawn.class)
                        : scope.objects(CharacterSpawn.class))
                .stream()
                        .filter(spawn -> LevelObjectQueries.isPresentAtStart(spawn)
                                && spawn.weaponName().isPresent())
                        .toList();
        List<? extends Profile> own = first.kind() == ProfileKind.WEAP ? placed : armed;
        boolean reportedElsewhere = first.kind() == ProfileKind.CHAR
                && placed.stream().anyMatch(weapon -> UnreplacedBaseProfiles.isInMod(workspace, weapon));
        if (placed.size() + armed.size() > WEAPONS && !own.isEmpty() && !reportedElsewhere) {
            collector
                    .warning(
                            own.get(own.size() - 1),
                            "The level starts with %s placed and %s carried weapons, but there is room for 64. The oldest vanish.",
                            placed.size(),
                            armed.size())
                    .help("Remove %s, or spawn armed characters later.", placed.size() + armed.size() - WEAPONS);
        } else if (own.size() > WEAPONS / 2
                && !scope.knowsAll(first.kind() == ProfileKind.WEAP ? ProfileKind.CHAR : ProfileKind.WEAP)) {
            collector.notChecked(
                    own.get(own.size() - 1),
                    "%s takes %s of the level's 64 weapons. The total was not checked, since that needs both its characters and its placed weapons.",
                    resource.name(),
                    own.size());
        }
    }

    private static <T> Optional<T> firstPast(List<T> items, int limit) {
        return items.stream().skip(limit).findFirst();
    }
}
