package aiprof.simulator.mind.melee;

import aiprof.simulator.world.Body;
import aiprof.simulator.world.Fight;
import aiprof.simulator.world.FightListener;

/** Credits the hits and damage of a body's blows and throws to the technique that they belong to. */
final class TechniqueDamageCredit {
    private final Body body;
    private int technique = FightListener.NO_TECHNIQUE;
    private boolean landed;
    private int total;

    TechniqueDamageCredit(Body body) {
        this.body = body;
    }

    void reset() {
        total = 0;
    }

    /** Starts crediting a new use of a technique. */
    void open(int number) {
        technique = number;
        landed = false;
    }

    void land() {
        if (!landed) {
            landed = true;
            Fight fight = body.fight();
            fight.listener().techniqueLanded(fight.frame(), body.index(), technique);
        }
    }

    void deal(int damage) {
        if (damage > 0) {
            total += damage;
            Fight fight = body.fight();
            fight.listener().techniqueDealt(fight.frame(), body.index(), technique, damage);
        }
    }

    /** The hit points dealt in melee in this duel. */
    int total() {
        return total;
    }
}
