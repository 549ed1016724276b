package aiprof.simulator.mind.partner;

import aiprof.model.mechanics.moves.MeleeMoveMetadata;
import aiprof.model.profile.game.AttackType;
import aiprof.model.profile.game.ThrowType;
import aiprof.model.profile.partner.PartnerMeleeSettings;
import aiprof.simulator.world.AiEventType;
import aiprof.simulator.world.Body;
import aiprof.simulator.world.BodyActivity;
import aiprof.simulator.world.RandomPurpose;
import aiprof.simulator.world.RandomStreams;
import aiprof.simulator.world.moves.CompiledAttack;
import aiprof.simulator.world.moves.MeleeMovePlayer;
import aiprof.simulator.world.moves.MeleeSimulation;

/** Closes in and fights hand to hand with a player's basic moves, at its own pace. */
final class MeleeAction implements PartnerActionExecutor {
    private static final AttackType[] HIGH_OPENERS = {AttackType.P, AttackType.K};
    private static final AttackType[] LOW_OPENERS = {AttackType.KD, AttackType.PD};
    private static final AttackType[] FOLLOW_UPS = {
        AttackType.PP, AttackType.PPP, AttackType.PPK, AttackType.KK, AttackType.KKK
    };
    private static final ThrowType[] THROWS = {
        ThrowType.P_FrontDisarm,
        ThrowType.P_FrontRifDisarm,
        ThrowType.P_Front,
        ThrowType.K_Front,
        ThrowType.P_Behind,
        ThrowType.K_Behind
    };
    /** No blow is tried from farther than this. */
    private static final double BLOW_RANGE = 22;
    /** The distance kept during a pause; the next constant is the closest that the partner walks in. */
    private static final double WAITING_DISTANCE = 12;

    private static final double CLOSEST = 7;
    /** After this many frames, the partner uses any blow that would land. */
    private static final int PATIENCE = 25;

    private final PartnerMind mind;
    private final Body body;
    private final PartnerMeleeSettings habits;

    private final MeleeMovePlayer moves;
    private final PartnerDefenceBehavior defence;
    private boolean planned;
    private int readyFrame;
    private int waited;
    private int opener;
    private boolean low;
    private boolean throwing;
    private boolean followsUp;

    MeleeAction(PartnerMind mind) {
        this.mind = mind;
        body = mind.body;
        habits = mind.file.brawling();

        moves = MeleeSimulation.of(mind.fight).movesOf(body);
        defence = new PartnerDefenceBehavior(mind);
    }

    @Override
    public void start() {
        mind.did(AiEventType.CLOSED_TO_MELEE, mind.enemy().body);
        defence.reset();
        planned = false;
        followsUp = false;
    }

    @Override
    public void act() {
        PartnerFighterMemory enemy = mind.enemy();
        if (body.activity() == BodyActivity.ATTACKING) {
            followUp(enemy.body);
        } else if (!defence.defend() && body.isFree()) {
            if (!planned) {
                plan(enemy.body);
            }
            boolean ready = mind.now() >= readyFrame && mind.perception.hasReactedTo(enemy);
            if (!(ready && attack(enemy.body))) {
                close(enemy, ready);
            }
        }
    }

    private void plan(Body enemy) {
        RandomStreams randomStreams = body.randomStreams();
        planned = true;
        waited = 0;
        readyFrame = mind.now() + mind.habits.pause();
        opener = randomStreams.between(RandomPurpose.PARTNER_FISTS, 0, HIGH_OPENERS.length);
        low = mind.habits.strikesLow(enemy);
        throwing = mind.habits.roll(habits.throwChance());
    }

    private void close(PartnerFighterMemory enemy, boolean ready) {
        double distance = mind.distanceTo(enemy);
        if (distance > (ready ? CLOSEST : WAITING_DISTANCE)) {
            mind.movement.goTo(enemy.x(), enemy.z());
        } else if (!ready && defence.keepsLow()) {
            body.locomotion().crouch();
        }
        if (distance < BLOW_RANGE) {
            mind.turnTo(enemy.x(), enemy.z());
        }
    }

    private boolean attack(Body enemy) {
        if (body.distanceTo(enemy) > BLOW_RANGE || !moves.isReady() || !body.canGetAt(enemy)) {
            return false;
        }
        boolean patient = ++waited <= PATIENCE;
        boolean started = (throwing && patient && !enemy.isDown())
                ? toss(enemy)
                : open(low, enemy) || ((!patient || enemy.isDown()) && open(!low, enemy));
        planned = !started;
        return started;
    }

    private boolean toss(Body enemy) {
        for (ThrowType move : THROWS) {
            if (moves.throwAt(move, enemy)) {
                return true;
            }
        }
        return false;
    }

    private boolean open(boolean lowBlow, Body enemy) {
        AttackType[] openers = lowBlow ? LOW_OPENERS : HIGH_OPENERS;
        for (int tries = 0; tries < openers.length; tries++) {
            if (strike(openers[(opener + tries) % openers.length], enemy)) {
                return true;
            }
        }
        return false;
    }

    private void followUp(Body enemy) {
        CompiledAttack playing = moves.playing();
        if (followsUp && playing != null && body.playback().played() >= playing.cancelFrames()) {
            for (AttackType move : FOLLOW_UPS) {
                if (strike(move, enemy)) {
                    return;
                }
            }
        }
    }

    private boolean strike(AttackType move, Body enemy) {
        boolean started =
                moves.follows(MeleeMoveMetadata.of(move)) && moves.wouldHit(move, enemy) && moves.attack(move);
        if (started) {
            followsUp = mind.habits.roll(habits.comboChance());
        }
        return started;
    }
}
