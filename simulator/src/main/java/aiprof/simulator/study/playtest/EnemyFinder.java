package aiprof.simulator.study.playtest;

import aiprof.model.format.index.BaseIndexReader;
import aiprof.model.profile.ProfileKind;
import aiprof.model.profile.Resource;
import aiprof.model.profile.game.SpawnFlag;
import aiprof.model.profile.game.Team;
import aiprof.model.profile.spawn.CharacterSpawn;
import aiprof.model.source.EnglishWords;
import aiprof.model.source.UsageException;
import aiprof.model.workspace.Workspace;
import aiprof.model.workspace.names.CatalogEntry;
import aiprof.model.workspace.names.PartnerLookup;
import aiprof.model.workspace.names.ProfileCatalog;
import aiprof.simulator.setup.FightSettings;
import aiprof.simulator.setup.Fighter;
import aiprof.simulator.setup.FighterEquivalence;
import aiprof.simulator.setup.FighterResolver;
import aiprof.simulator.study.balance.ModdedFighterDetector;
import aiprof.simulator.study.playtest.PlaytestResult.NotFought;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.Predicate;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/** Picks the characters that a playtest fights, and groups those that are alike. */
final class EnemyFinder {
    private final FighterResolver resolver;
    private final Workspace workspace;
    private final FighterEquivalence equivalence;
    private final List<CatalogEntry> characters;
    private final Map<String, List<CatalogEntry>> byName;
    private final Map<Integer, Team> playerTeams = new HashMap<>();
    private final Map<Object, List<PlaytestEnemy>> alike = new LinkedHashMap<>();
    private final List<PlaytestEnemy> inOrder = new ArrayList<>();
    private final List<NotFought> notFought = new ArrayList<>();

    EnemyFinder(FighterResolver resolver, FightSettings setting) {
        this.resolver = resolver;
        this.workspace = resolver.workspace();
        equivalence = new FighterEquivalence(field -> field.mattersIn(setting, false));
        characters = ProfileCatalog.of(workspace, List.of(ProfileKind.CHAR)).inForce().stream()
                .filter(entry -> !((CharacterSpawn) entry.instance().profile()).isPlayer())
                .toList();
        byName = characters.stream().collect(Collectors.groupingBy(CatalogEntry::name));
    }

    EnemyRoster inLevel(int level) {
        List<CatalogEntry> placed = characters.stream()
                .filter(character -> character.entry().level() == level)
                .toList();
        if (placed.isEmpty()) {
            throw new UsageException("Level " + level + " has no characters to fight in the files given. " + levels());
        }
        noteUnreadableFiles();
        placed.forEach(character -> consider(character, any -> true));
        return roster();
    }

    EnemyRoster inMod() {
        if (workspace.sources().isEmpty()) {
            throw new UsageException(
                    "There is no mod here. Name one with --in, or name enemies, or choose a level with --level.");
        }
        noteUnreadableFiles();
        ModdedFighterDetector modded = new ModdedFighterDetector(workspace);
        characters.forEach(character -> consider(character, modded::includes));
        ProfileCatalog.of(workspace, List.of(ProfileKind.ONCC)).inMod().stream()
                .filter(own -> workspace.references().usesOf(own.instance()).stream()
                        .flatMap(use -> CatalogEntry.holding(use).stream())
                        .noneMatch(user -> user.kind() == ProfileKind.CHAR))
                .forEach(own -> consider(own, modded::includes));
        return roster();
    }

    private String levels() {
        List<String> levels = characters.stream()
                .map(character -> character.entry().level())
                .filter(level -> level > 0)
                .distinct()
                .sorted()
                .map(String::valueOf)
                .toList();
        if (workspace.lacksBaseValues()) {
            return BaseIndexReader.NEEDS_VALUES;
        }
        return levels.isEmpty()
                ? "Name the mod with --in, or the game with --base."
                : "Choose " + EnglishWords.list(levels, "or") + ".";
    }

    /** Such a file may hold enemies, or change some. */
    private void noteUnreadableFiles() {
        if (workspace.lacksBaseValues()) {
            notFought.add(new NotFought("the game's characters", BaseIndexReader.NEEDS_VALUES, true));
        }
        workspace.modEntries().stream()
                .filter(entry -> entry.resource().status() == Resource.Status.UNREADABLE)
                .forEach(entry -> notFought.add(
                        new NotFought(entry.input().path(), "It cannot be read. 'aiprof validate' says why.", true)));
        workspace
                .failedPatches()
                .forEach(patch -> notFought.add(new NotFought(patch.origin().toString(), patch.reason(), true)));
    }

    private void consider(CatalogEntry profile, Predicate<CatalogEntry> wanted) {
        String name = nameOf(profile);
        try {
            if (!wanted.test(profile)) {
                return;
            }
            Fighter fighter = FighterResolver.of(name, workspace, profile);
            Optional<String> reason = profile.kind() == ProfileKind.CHAR
                    ? reasonToSpare(fighter, profile.entry().level())
                    : Optional.empty();
            if (reason.isPresent()) {
                notFought.add(new NotFought(name, reason.get(), false));
            } else {
                PlaytestEnemy enemy = new PlaytestEnemy(name, List.of(fighter));
                inOrder.add(enemy);
                alike.computeIfAbsent(
                                List.of(profile.entry().level(), equivalence.keyOf(fighter)),
                                unused -> new ArrayList<>())
                        .add(enemy);
            }
        } catch (UsageException cannotFight) {
            notFought.add(new NotFought(name, String.valueOf(cannotFight.getMessage()), true));
        }
    }

    private String nameOf(CatalogEntry profile) {
        List<CatalogEntry> namesakes = byName.getOrDefault(profile.name(), List.of());
        if (profile.kind() != ProfileKind.CHAR) {
            return (namesakes.isEmpty() ? "" : profile.kind().name()) + profile.name();
        }
        if (namesakes.size() == 1) {
            return profile.name();
        }
        int level = profile.entry().level();
        return level > 0
                        && namesakes.stream()
                                        .filter(other -> other.entry().level() == level)
                                        .count()
                                == 1
                ? "level" + level + ":" + profile.name()
                : ProfileCatalog.address(profile, namesakes);
    }

    private Optional<String> reasonToSpare(Fighter character, int level) {
        CharacterSpawn spawn = character.spawn();
        Team team = spawn.team().or(Team.Syndicate);
        if (!team.isHostileTo(playerTeams.computeIfAbsent(level, unused -> teamOfPlayerAgainst(character)))) {
            return Optional.of("Team " + team + " is not hostile to the player.");
        }
        return Stream.of(SpawnFlag.NonCombatant, SpawnFlag.Unkillable)
                .filter(spawn.flags()::has)
                .findFirst()
                .map(flag -> "It has the flag " + flag + ".");
    }

    private Team teamOfPlayerAgainst(Fighter character) {
        Fighter player = resolver.facing(List.of(character)).fighter(PartnerLookup.PREFIX + PlayerEncounter.REGULAR);
        return player.piece(ProfileKind.CHAR).orElseThrow().isBuiltIn()
                ? Team.Konoko
                : player.spawn().team().or(Team.Konoko);
    }

    private EnemyRoster roster() {
        List<PlaytestEnemy> enemies = alike.values().stream()
                .map(group -> new PlaytestEnemy(
                        group.get(0).name(),
                        group.get(0).side(),
                        group.stream().skip(1).map(PlaytestEnemy::name).toList()))
                .toList();
        if (enemies.isEmpty() && notFought.stream().anyMatch(NotFought::failed)) {
            NotFought first =
                    notFought.stream().filter(NotFought::failed).findFirst().orElseThrow();
            throw new UsageException("No enemy can be fought (" + first.name() + "). " + first.reason());
        }
        return new EnemyRoster(enemies, List.copyOf(inOrder), List.copyOf(notFought));
    }
}
