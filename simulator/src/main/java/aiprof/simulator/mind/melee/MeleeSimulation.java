package aiprof.simulator.mind.melee;

import aiprof.model.mechanics.moves.AnimationLibrary;
import aiprof.simulator.world.Body;
import aiprof.simulator.world.BodyActivity;
import aiprof.simulator.world.Fight;
import aiprof.simulator.world.FrameMechanic;
import aiprof.simulator.world.assumption.Assumption;
import aiprof.simulator.world.moves.AttackReachTest;
import aiprof.simulator.world.moves.ClassMoveSet;
import aiprof.simulator.world.moves.CompiledAttack;
import java.util.Arrays;
import org.jspecify.annotations.Nullable;

/** The melee of one fight: each body's move player and melee AI, and the blows and throws between them. */
public final class MeleeSimulation implements FrameMechanic {
    /** The reach test that an AI uses to plan an attack. */
    final AttackReachTest planning;

    /** The reach test for actual hits, and for a defender's prediction of being hit. */
    final AttackReachTest contact;

    final double planningRadius;
    final double bodyRadius;

    private final Fight fight;
    private final BlowResolver blowResolver;
    private @Nullable MeleeAi[] fighters = {};
    private MeleeMovePlayer[] seated = {};
    private int busyUntil;

    private MeleeSimulation(Fight fight) {
        this.fight = fight;
        planningRadius = fight.assumptions().use(Assumption.PLANNING_RADIUS);
        bodyRadius = fight.assumptions().use(Assumption.BODY_RADIUS);
        planning = new AttackReachTest(planningRadius);
        contact = new AttackReachTest(bodyRadius);
        blowResolver = new BlowResolver(fight, this);
    }

    public static MeleeSimulation of(Fight fight) {
        return fight.mechanic(MeleeSimulation.class, MeleeSimulation::new);
    }

    /** Registers a body's moves and its melee profile, if any. Call before getting its melee AI or move player. */
    public MeleeAi enter(Body body, ClassMoveSet classMoveSet, @Nullable CompiledMeleeProfile compiledMeleeProfile) {
        fighters = Arrays.copyOf(fighters, Math.max(fighters.length, body.index() + 1));
        MeleeAi melee = new MeleeAi(new MeleeMovePlayer(body, classMoveSet, this), compiledMeleeProfile, this);
        fighters[body.index()] = melee;
        return melee;
    }

    /** A body that was not registered has stand-in moves and no profile. */
    public MeleeAi meleeOf(Body body) {
        MeleeAi melee = body.index() < fighters.length ? fighters[body.index()] : null;
        return melee != null
                ? melee
                : enter(
                        body,
                        new ClassMoveSet(
                                AnimationLibrary.UNKNOWN, body.bodySpec().jump(), fight.assumptions()),
                        null);
    }

    public MeleeMovePlayer fistsOf(Body body) {
        return meleeOf(body).meleeMovePlayer;
    }

    @Override
    public void reset() {
        if (seated.length != fight.size()) {
            seated = new MeleeMovePlayer[fight.size()];
        }
        for (int place = 0; place < seated.length; place++) {
            MeleeAi melee = meleeOf(fight.seated(place));
            melee.reset();
            seated[place] = melee.meleeMovePlayer;
        }
        blowResolver.reset();
        busyUntil = 0;
    }

    @Override
    public void afterMoving() {
        resolve();
        if (fight.frame() >= busyUntil) {
            fight.sleep(this);
        }
    }

    /** Marks the frames, counted from now, on which a blow or throw may need resolving. Others are skipped. */
    void expect(int first, int last) {
        fight.wake(this, first);
        busyUntil = Math.max(busyUntil, fight.frame() + last);
    }

    private void resolve() {
        for (MeleeMovePlayer meleeMovePlayer : seated) {
            meleeMovePlayer.throwInProgress.afterMoving();
        }
        for (MeleeMovePlayer meleeMovePlayer : seated) {
            CompiledAttack compiledAttack =
                    meleeMovePlayer.body().activity() == BodyActivity.ATTACKING ? meleeMovePlayer.playing() : null;
            if (compiledAttack != null) {
                blowResolver.find(meleeMovePlayer.body(), compiledAttack);
            }
        }
        blowResolver.apply();
    }

    /** How many AIs are in melee with this target. */
    int attackersOn(Body target) {
        int attackers = 0;
        for (MeleeMovePlayer meleeMovePlayer : seated) {
            attackers += meleeOf(meleeMovePlayer.body()).isEngagedWith(target) ? 1 : 0;
        }
        return attackers;
    }
}
