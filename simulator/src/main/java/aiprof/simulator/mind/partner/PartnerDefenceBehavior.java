package aiprof.simulator.mind.partner;

import aiprof.model.field.FloatValue;
import aiprof.model.mechanics.moves.BodySide;
import aiprof.model.profile.partner.MeleeHeightPreference;
import aiprof.model.profile.partner.PartnerMeleeSettings;
import aiprof.simulator.world.Body;
import aiprof.simulator.world.BodyActivity;
import aiprof.simulator.world.SimMath;
import aiprof.simulator.world.moves.ClassMoveSet;
import aiprof.simulator.world.moves.CompiledAttack;
import aiprof.simulator.world.moves.MeleeMovePlayer;
import aiprof.simulator.world.moves.MeleeSimulation;
import aiprof.simulator.world.terrain.Vec2;
import org.jspecify.annotations.Nullable;

/** Responds to each incoming attack on a partner with a roll, a block or nothing. */
public class PartnerDefenceBehavior {
    private static final double THREAT_RANGE = 30;
    private static final double AT_ITS_BACK = 15;
    private static final double ROLL_ROOM = 32;
    private static final int SIDE_ROLLS = 2;
    private static final BodySide[] ROLLS = {BodySide.LEFT, BodySide.RIGHT, BodySide.BACK};
    private static final int[] ROLL_POINTS = {
        DirectionSamples.POINTS / 4, 3 * DirectionSamples.POINTS / 4, DirectionSamples.POINTS / 2
    };

    private final PartnerMind mind;
    private final PartnerMeleeSettings habits;
    private final MeleeHeightPreference guardHeight;
    private final MeleeSimulation simulation;
    private final MeleeMovePlayer moves;
    private final Vec2 place = new Vec2();
    private @Nullable Body attacker;
    private int attackSerial;
    private boolean dodges;
    private boolean blocks;
    private boolean low;
    private int answeredHit;
    private boolean breaksAway;

    protected PartnerDefenceBehavior(PartnerMind mind) {
        this.mind = mind;
        habits = mind.file.brawling();
        guardHeight = habits.guardHeight().or(MeleeHeightPreference.High);
        simulation = MeleeSimulation.of(mind.fight);
        moves = simulation.movesOf(mind.body);
    }

    public void reset() {
        attacker = null;
        low = false;
        answeredHit = SimMath.LONG_AGO;
        breaksAway = false;
    }

    /** Returns whether it is busy defending itself on this frame. */
    public boolean defend() {
        if (breakAway()) {
            return true;
        }
        Body threat = threat();
        if (threat == null) {
            return false;
        }
        if (threat != attacker || threat.playback().serial() != attackSerial) {
            attacker = threat;
            attackSerial = threat.playback().serial();
            dodges = roll(habits.dodgeChance());
            if (dodgesNow(threat)) {
                return true;
            }
            blocks = decidesToGuard();
            low = mind.habits.isLow(guardHeight, false);
            if (blocks && mind.body.isFree()) {
                mind.fight.listener().guarded(mind.now(), mind.body.index(), threat.index());
            }
        } else if (dodgesNow(threat)) {
            return true;
        }
        if (blocks) {
            guard(threat);
        }
        return blocks;
    }

    /** Whether the partner waits for the enemy in a crouch, since getting into a low block takes time. */
    public boolean keepsLow() {
        return guardHeight == MeleeHeightPreference.Low
                || (guardHeight == MeleeHeightPreference.WhereHit && mind.wasHitLow);
    }

    protected boolean decidesToGuard() {
        return roll(habits.blockChance());
    }

    /** Whether it has seen what kind of attack is coming. */
    protected boolean hasRead(Body threat) {
        return true;
    }

    /** Starts a move that takes it to one side. Returns whether it did. */
    protected boolean escape(BodySide side, Body threat) {
        return moves.evade(ClassMoveSet.rollTo(side), threat);
    }

    protected boolean isWorthDodging(Body threat) {
        return true;
    }

    /** It tries once for each attack. */
    private boolean dodgesNow(Body threat) {
        if (!dodges || !hasRead(threat)) {
            return false;
        }
        dodges = false;
        boolean dodged = isWorthDodging(threat) && dodge(threat, ROLLS.length);
        blocks &= !dodged;
        return dodged;
    }

    protected void guard(Body threat) {
        mind.guarding = true;
        if (guardHeight == MeleeHeightPreference.Read && hasRead(threat)) {
            moves.guard(threat);
            return;
        }
        mind.turnTo(threat.x(), threat.z());
        if (low) {
            mind.body.locomotion().crouch();
        }
    }

    /** The attacker whose blow comes soonest. */
    private @Nullable Body threat() {
        Body threat = null;
        int soonest = Integer.MAX_VALUE;
        for (PartnerFighterMemory other : mind.perception.others()) {
            Body body = other.body;
            if (body.activity() == BodyActivity.ATTACKING
                    && other.isVisible()
                    && body.side() != mind.body.side()
                    && mind.body.distanceTo(body) < THREAT_RANGE) {
                CompiledAttack attack = simulation.movesOf(body).playing();
                int played = body.playback().played();
                if (attack != null && played <= attack.lastFrame() && attack.firstFrame() - played < soonest) {
                    soonest = attack.firstFrame() - played;
                    threat = body;
                }
            }
        }
        return threat;
    }

    /** After a hit from behind there is no time to turn before the next, so the partner may roll aside first. */
    private boolean breakAway() {
        Body body = mind.body;
        Body striker = body.healthAndShields().lastAttacker();
        if (striker == null || !body.isFree()) {
            return false;
        }
        boolean atItsBack = striker.isAlive()
                && body.distanceTo(striker) < AT_ITS_BACK
                && body.forwardPart(striker.x() - body.x(), striker.z() - body.z()) < 0;
        if (body.healthAndShields().lastHitFrame() != answeredHit) {
            answeredHit = body.healthAndShields().lastHitFrame();
            breaksAway = atItsBack && roll(habits.breakAwayChance());
        }
        boolean rolled = breaksAway && atItsBack && dodge(striker, SIDE_ROLLS);
        breaksAway &= atItsBack && !rolled;
        return rolled;
    }

    /** Tries the first {@code ways} evasive rolls, starting from a random one. */
    private boolean dodge(Body threat, int ways) {
        int first = mind.habits.pick(ways);
        for (int tries = 0; tries < ways; tries++) {
            int way = (first + tries) % ways;
            if (DirectionSamples.reach(mind, ROLL_POINTS[way], ROLL_ROOM, place) && escape(ROLLS[way], threat)) {
                return true;
            }
        }
        return false;
    }

    private boolean roll(FloatValue percent) {
        return mind.habits.roll(percent);
    }
}
