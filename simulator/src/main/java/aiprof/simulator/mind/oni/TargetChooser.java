package aiprof.simulator.mind.oni;

import aiprof.simulator.world.Body;
import aiprof.simulator.world.DamageSource;
import aiprof.simulator.world.SimMath;
import aiprof.simulator.world.senses.ContactTracker;
import aiprof.simulator.world.senses.EnemyContact;
import java.util.Arrays;
import org.jspecify.annotations.Nullable;

/** Decides when an AI in combat changes to another enemy. */
final class TargetChooser {
    private static final double FARTHEST_RATIO = 3.5;
    private static final double NEARER_RATIO = 0.8;
    private static final int SHOT_PATIENCE = 150;
    private static final int BLOW_PATIENCE = 90;

    private final Body body;
    private final ContactTracker contacts;

    // By body index: when each fighter last hurt the AI, and whether it ever did so in melee.
    private int[] hurtFrames = {};
    private boolean[] struck = {};

    // The latest hit that no decision has weighed yet.
    private @Nullable Body attacker;
    private int attackerPatience;
    private int chosenFrame;

    TargetChooser(OniMind mind) {
        body = mind.body;
        contacts = mind.contactTracker;
    }

    void reset() {
        if (hurtFrames.length != body.fight().size()) {
            hurtFrames = new int[body.fight().size()];
            struck = new boolean[hurtFrames.length];
        }
        Arrays.fill(hurtFrames, SimMath.LONG_AGO);
        Arrays.fill(struck, false);
        chosenFrame = 0;
        attacker = null;
    }

    void hurt(Body by, DamageSource source) {
        hurtFrames[by.index()] = body.fight().frame();
        struck[by.index()] |= source.isMelee();
        attacker = by;
        attackerPatience = source.isMelee() ? BLOW_PATIENCE : SHOT_PATIENCE;
    }

    /** The enemy to fight from now on. Only one that was noticed since the last choice can take over. */
    EnemyContact choose(EnemyContact current) {
        EnemyContact best = current;
        for (int place = 0; place < body.fight().size(); place++) {
            EnemyContact other = contacts.contactWith(body.fight().seated(place));
            if (other != null
                    && other != current
                    && other.noticedFrame() >= chosenFrame
                    && other.body().isAlive()
                    && displaces(other, best)) {
                best = other;
            }
        }
        attacker = null;
        chosenFrame = body.fight().frame();
        return best;
    }

    private boolean displaces(EnemyContact other, EnemyContact current) {
        int lead = rank(other) - rank(current);
        double distance = body.distanceTo(other.body());
        double present = body.distanceTo(current.body());
        boolean provokes = other.body() == attacker
                && hurtFrames[other.body().index()] - hurtFrames[current.body().index()] >= attackerPatience;
        return lead >= 0
                && ((lead > 0 && distance <= FARTHEST_RATIO * present)
                        || (other.isDefinite() && distance < NEARER_RATIO * present)
                        || provokes);
    }

    /** By the strength of the contact, then by having hurt the AI, then by having done so in melee. */
    private int rank(EnemyContact enemy) {
        int index = enemy.body().index();
        return 4 * enemy.strength().ordinal()
                + (hurtFrames[index] != SimMath.LONG_AGO ? 2 : 0)
                + (struck[index] ? 1 : 0);
    }
}
