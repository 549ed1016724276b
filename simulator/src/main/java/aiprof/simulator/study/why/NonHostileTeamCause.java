package aiprof.simulator.study.why;

import aiprof.model.mechanics.fighter.PlayerTeamFinder;
import aiprof.model.profile.ProfileKind;
import aiprof.model.profile.game.Team;
import aiprof.model.profile.spawn.CharacterSpawn;
import aiprof.model.source.SourceRange;
import aiprof.simulator.setup.FighterProfile;
import java.util.Optional;
import java.util.stream.Stream;

/** A team that leaves the player alone. Duels make the sides hostile whatever their teams, so no count shows it. */
record NonHostileTeamCause(Team team, Team player, boolean fightsThisEnemy, boolean edited, SourceRange origin) {
    static Optional<NonHostileTeamCause> of(Sides sides) {
        FighterProfile piece = sides.subject().piece(ProfileKind.CHAR).orElseThrow();
        CharacterSpawn spawn = sides.subject().spawn();
        Team team = spawn.team().or(Team.Syndicate);
        Team player = PlayerTeamFinder.around(
                piece.source()
                        .map(file -> (CharacterSpawn) file.instance().profile())
                        .orElse(spawn),
                piece.workspace());
        if (spawn.isPlayer() || team.isHostileTo(player)) {
            return Optional.empty();
        }
        boolean fightsThisEnemy = sides.enemies().stream()
                .anyMatch(enemy -> enemy.partner().isEmpty()
                        && team.isHostileTo(enemy.spawn().team().or(Team.Syndicate)));
        boolean edited = ExaminedProfile.of(piece).versions().stream()
                .flatMap(version -> ExaminedProfile.counterpart(spawn.team().node(), version).stream())
                .anyMatch(original -> !original.text().equals(team.name()));
        return Optional.of(new NonHostileTeamCause(
                team, player, fightsThisEnemy, edited, spawn.team().sourceRange()));
    }

    /** The player's ally may be meant as one, if it is matched with its own enemies. */
    boolean isSurelyAMistake() {
        return edited || !fightsThisEnemy;
    }

    Team hostile() {
        return Stream.concat(Stream.of(Team.Syndicate), Stream.of(Team.values()))
                .filter(other -> other.isHostileTo(player))
                .findFirst()
                .orElse(Team.Syndicate);
    }

    String message() {
        return "Its Team is " + team + ", which " + (team.isFriendOf(player) ? "is a friend of" : "does not attack")
                + " the player's (" + player + "), so in the game it leaves the player alone."
                + (fightsThisEnemy ? " It does fight this enemy's team." : "");
    }
}
