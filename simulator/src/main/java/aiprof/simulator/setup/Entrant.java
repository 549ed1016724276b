package aiprof.simulator.setup;

import aiprof.simulator.assumed.Assumptions;
import aiprof.simulator.core.Body;
import aiprof.simulator.core.Fight;
import aiprof.simulator.gun.WeaponSpec;
import aiprof.simulator.melee.Brawl;
import aiprof.simulator.oni.OniMind;
import aiprof.simulator.oni.spec.OniSpec;
import aiprof.simulator.roster.Fighter;
import aiprof.simulator.senses.Start;
import java.util.Optional;

/** A fighter that the game's AI drives, compiled once. Threads may share one. */
public record Entrant(Combatant combatant, OniSpec mind) {
    public static Entrant of(Fighter fighter, Setting setting) {
        Assumptions assumptions = setting.assumptions();
        WeaponSpec weapon = weaponOf(fighter, assumptions).orElse(null);
        Combatant combatant = Combatant.of(
                fighter.characterClass(),
                fighter.spawn(),
                fighter.melee(),
                fighter.classScope(),
                setting.difficulty().enemyHealth,
                assumptions);
        return new Entrant(
                combatant,
                OniSpec.of(
                        fighter.characterClass(),
                        fighter.combat(),
                        fighter.spawn(),
                        weapon,
                        combatant.repertoire().library(),
                        setting.difficulty(),
                        assumptions));
    }

    static Optional<WeaponSpec> weaponOf(Fighter fighter, Assumptions assumptions) {
        return fighter.weapon().map(held -> WeaponSpec.of(held, fighter.weaponScope(), assumptions));
    }

    /** Adds the fighter, with its mind, to a side of a fight. */
    public Body enter(Fight fight, int side, Start start) {
        Body body = combatant.enter(fight, side);
        body.setMind(new OniMind(body, mind, start, Brawl.of(fight).meleeOf(body)));
        return body;
    }
}
