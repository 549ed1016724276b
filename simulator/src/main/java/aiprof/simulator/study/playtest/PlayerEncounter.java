package aiprof.simulator.study.playtest;

import aiprof.model.mechanics.fighter.DefaultProfiles;
import aiprof.model.workspace.names.PartnerLookup;
import aiprof.simulator.run.HealthCost;
import aiprof.simulator.setup.CompiledFighter;
import aiprof.simulator.setup.FightSettings;
import aiprof.simulator.setup.Fighter;
import aiprof.simulator.setup.FighterResolver;
import aiprof.simulator.setup.Matchup;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;

/** An enemy and the player who meets it. The player is always side A. */
final class PlayerEncounter {
    static final String REGULAR = "regular";

    private final PlaytestEnemy enemy;
    private final FighterResolver players;
    private final String parts;
    private final Map<String, Fighter> resolved = new HashMap<>();

    PlayerEncounter(PlaytestEnemy enemy, FighterResolver resolver, PlaytestPlan plan) {
        this.enemy = enemy;
        this.players = resolver.facing(enemy.side());
        this.parts = plan.playerParts();
    }

    static HealthCost cost(Fighter player, List<Fighter> enemies, PlaytestPlan plan) {
        HealthCost cost = HealthCost.of(Matchup.compile(List.of(player), enemies, plan.setting()), 0, plan.length());
        plan.requireGoingOn();
        return cost;
    }

    PlaytestEnemy enemy() {
        return enemy;
    }

    /** The skill may be followed by parts and restrictions, as in {@code duel}. */
    Fighter player(String skill) {
        return resolved.computeIfAbsent(skill, unused -> players.fighter(PartnerLookup.PREFIX + skill + parts));
    }

    /** The player with the built-in gun, if it has none, the enemy has one, and the user chose no weapon. */
    Optional<Fighter> armedToMatch(String skill) {
        return player(skill).weapon().isEmpty()
                        && !parts.contains("weapon")
                        && enemy.side().stream()
                                .anyMatch(member -> member.weapon().isPresent())
                ? Optional.of(player(skill + ",weapon=" + DefaultProfiles.NAME))
                : Optional.empty();
    }

    Fighter named(String fighter) {
        return players.fighter(fighter);
    }

    HealthCost cost(Fighter player, PlaytestPlan plan) {
        return cost(player, enemy.side(), plan);
    }

    int playerHealth(FightSettings setting) {
        return CompiledFighter.of(player(REGULAR), setting)
                .combatant()
                .physique()
                .traits()
                .health();
    }
}
