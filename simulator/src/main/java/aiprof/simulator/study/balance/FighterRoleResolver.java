package aiprof.simulator.study.balance;

import aiprof.model.profile.ProfileKind;
import aiprof.model.profile.game.SpawnFlag;
import aiprof.model.profile.game.Team;
import aiprof.model.profile.spawn.CharacterSpawn;
import aiprof.model.workspace.names.CatalogEntry;
import aiprof.simulator.setup.Fighter;
import aiprof.simulator.setup.PlayerFighterFactory;
import java.util.List;

/** The players of a mod's levels, and what the other characters are to them. */
final class FighterRoleResolver {
    private final List<CatalogEntry> characters;
    private final List<CatalogEntry> players;
    private final Fighter driver;

    /** The driver is the sparring partner that plays a player's character. */
    FighterRoleResolver(List<CatalogEntry> characters, Fighter driver) {
        this.characters = characters;
        this.players = characters.stream().filter(FighterRoleResolver::isPlayer).toList();
        this.driver = driver;
    }

    static boolean isPlayer(CatalogEntry profile) {
        return profile.kind() == ProfileKind.CHAR && spawnOf(profile).isPlayer();
    }

    /** The team of the player in this character's level. */
    Team teamBeside(CatalogEntry character) {
        return players.stream()
                .filter(player -> ProfilePairing.shareALevel(player, character))
                .findFirst()
                .map(player -> spawnOf(player).team().or(Team.Konoko))
                .orElse(Team.Konoko);
    }

    FighterRole roleOf(CatalogEntry profile) {
        if (isPlayer(profile)) {
            return FighterRole.PLAYER;
        }
        return profile.kind() == ProfileKind.CHAR && teamOf(profile).isFriendOf(teamBeside(profile))
                ? FighterRole.ALLY
                : FighterRole.ENEMY;
    }

    List<CatalogEntry> enemiesOf(CatalogEntry player) {
        Team team = spawnOf(player).team().or(Team.Konoko);
        return characters.stream()
                .filter(other -> ProfilePairing.shareALevel(player, other)
                        && !isPlayer(other)
                        && teamOf(other).isHostileTo(team)
                        && !spawnOf(other).flags().has(SpawnFlag.NonCombatant)
                        && !spawnOf(other).flags().has(SpawnFlag.Unkillable))
                .toList();
    }

    /** The character's body and belongings, in the hands of the sparring partner. */
    Fighter played(Fighter character) {
        return PlayerFighterFactory.played(character, driver);
    }

    private static Team teamOf(CatalogEntry character) {
        return spawnOf(character).team().or(Team.Syndicate);
    }

    private static CharacterSpawn spawnOf(CatalogEntry character) {
        return (CharacterSpawn) character.instance().profile();
    }
}
