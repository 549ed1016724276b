package aiprof.simulator.setup;

import aiprof.model.mechanics.fighter.ScriptedCharacterChanges;
import aiprof.model.profile.game.Team;
import aiprof.simulator.mind.oni.OniMind;
import aiprof.simulator.mind.oni.OniMindSpec;
import aiprof.simulator.mind.partner.PartnerMind;
import aiprof.simulator.mind.partner.PartnerSpec;
import aiprof.simulator.mind.player.PlayerMind;
import aiprof.simulator.mind.player.PlayerSpec;
import aiprof.simulator.world.Body;
import aiprof.simulator.world.Difficulty;
import aiprof.simulator.world.Fight;
import aiprof.simulator.world.assumption.Assumptions;
import aiprof.simulator.world.gun.WeaponSpec;
import aiprof.simulator.world.moves.MeleeSimulation;
import aiprof.simulator.world.senses.StartingAwareness;
import java.util.Optional;

/**
 * A fighter, compiled once. Threads may share one.
 *
 * @param mind the game's AI for it
 * @param partner what drives it in place of that, if it is a sparring partner
 * @param player what it has besides, if that partner is the player
 */
public record CompiledFighter(
        CompiledBody combatant, OniMindSpec mind, Optional<PartnerSpec> partner, Optional<PlayerSpec> player) {
    public static CompiledFighter of(Fighter fighter, FightSettings setting) {
        return of(fighter, setting, isOnAnEnemyTeam(fighter));
    }

    /** Whether its team is hostile to the player's. */
    static boolean isOnAnEnemyTeam(Fighter fighter) {
        return fighter.spawn().team().or(Team.Syndicate).isHostileTo(Team.Konoko);
    }

    /** The difficulty changes the health and inaccuracy of an AI only if it is hostile to the player. */
    static CompiledFighter of(Fighter fighter, FightSettings setting, boolean hostileToPlayer) {
        Assumptions assumptions = setting.assumptions();
        Difficulty difficulty =
                hostileToPlayer || fighter.partner().isPresent() ? setting.difficulty() : Difficulty.NORMAL;
        float healthFactor = fighter.partner().isPresent() ? difficulty.playerHealth : difficulty.enemyHealth;
        ScriptedCharacterChanges scripted = fighter.scripted();
        CompiledBody compiledBody = CompiledBody.of(fighter, healthFactor, setting.moves());
        OniMindSpec mind = OniMindSpec.of(
                fighter.characterClass(),
                fighter.combat(),
                fighter.spawn(),
                scripted,
                weaponOf(fighter, assumptions).orElse(null),
                setting.moves().durations(compiledBody.moveSet().library()),
                difficulty,
                assumptions);
        Optional<PartnerSpec> partner = fighter.partner()
                .map(file -> PartnerSpec.of(file, mind.loadout(), PlayerFighterFactory.hasItsOwnAmmunition(fighter)));
        if (!fighter.isPlayer()) {
            return new CompiledFighter(compiledBody, mind, partner, Optional.empty());
        }
        PlayerSpec player = PlayerSpec.of(
                fighter.characterClass(),
                fighter.spawn(),
                setting.moves().repertoire(compiledBody.moveSet()),
                fighter.style(),
                mind);
        return new CompiledFighter(compiledBody.forThePlayer(), mind, partner, Optional.of(player));
    }

    static Optional<WeaponSpec> weaponOf(Fighter fighter, Assumptions assumptions) {
        return fighter.weapon().map(held -> WeaponSpec.of(held, fighter.weaponScope(), assumptions));
    }

    /** Adds the fighter, with its mind, to a side of a fight. */
    public Body enter(Fight fight, int side, StartingAwareness start) {
        Body body = combatant.enter(fight, side);
        if (player.isPresent()) {
            body.setMind(new PlayerMind(body, partner.orElseThrow(), player.get(), start));
            return body;
        }
        body.setMind(
                partner.isPresent()
                        ? new PartnerMind(body, partner.get(), start)
                        : new OniMind(
                                body,
                                mind,
                                start,
                                MeleeSimulation.of(fight).movesOf(body).controller()));
        return body;
    }
}
