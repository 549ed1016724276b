package aiprof.simulator.setup;

import aiprof.simulator.assumed.Assumptions;
import aiprof.simulator.core.Body;
import aiprof.simulator.core.Difficulty;
import aiprof.simulator.core.Fight;
import aiprof.simulator.gun.WeaponSpec;
import aiprof.simulator.melee.Brawl;
import aiprof.simulator.oni.OniMind;
import aiprof.simulator.oni.spec.OniSpec;
import aiprof.simulator.partner.PartnerMind;
import aiprof.simulator.partner.PartnerSpec;
import aiprof.simulator.roster.Fighter;
import aiprof.simulator.senses.Start;
import java.util.Optional;

/**
 * A fighter, compiled once. Threads may share one.
 *
 * @param mind the game's AI for it
 * @param partner what drives it in place of that, if it is a sparring partner
 */
public record Entrant(Combatant combatant, OniSpec mind, Optional<PartnerSpec> partner) {
    public static Entrant of(Fighter fighter, Setting setting) {
        Assumptions assumptions = setting.assumptions();
        Difficulty difficulty = setting.difficulty();
        float healthFactor = fighter.partner().isPresent() ? difficulty.playerHealth : difficulty.enemyHealth;
        Combatant combatant = Combatant.of(
                fighter.characterClass(),
                fighter.spawn(),
                fighter.melee(),
                fighter.classScope(),
                healthFactor,
                assumptions);
        OniSpec mind = OniSpec.of(
                fighter.characterClass(),
                fighter.combat(),
                fighter.spawn(),
                weaponOf(fighter, assumptions).orElse(null),
                combatant.repertoire().library(),
                difficulty,
                assumptions);
        return new Entrant(combatant, mind, fighter.partner().map(file -> PartnerSpec.of(file, mind.loadout())));
    }

    static Optional<WeaponSpec> weaponOf(Fighter fighter, Assumptions assumptions) {
        return fighter.weapon().map(held -> WeaponSpec.of(held, fighter.weaponScope(), assumptions));
    }

    /** Adds the fighter, with its mind, to a side of a fight. */
    public Body enter(Fight fight, int side, Start start) {
        Body body = combatant.enter(fight, side);
        body.setMind(
                partner.isPresent()
                        ? new PartnerMind(body, partner.get(), start)
                        : new OniMind(body, mind, start, Brawl.of(fight).meleeOf(body)));
        return body;
    }
}
