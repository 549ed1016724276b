package aiprof.simulator.world.moves;

import aiprof.model.mechanics.moves.AnimationLibrary;
import aiprof.simulator.world.Body;
import aiprof.simulator.world.BodyActivity;
import aiprof.simulator.world.Fight;
import aiprof.simulator.world.FrameMechanic;
import aiprof.simulator.world.WakeUp;
import aiprof.simulator.world.assumption.Assumption;
import java.util.Arrays;
import org.jspecify.annotations.Nullable;

/** The melee of one fight: each body's move player, and the blows and throws between them. */
public final class MeleeSimulation implements FrameMechanic {
    /** An AI that plans an attack takes its target to be this much of its true size. */
    private static final double PLANNING_SHARE = 0.75;

    /** The reach test that an AI uses to plan an attack. */
    public final ReachPredictor planning;

    /** The one by which it judges an attack on itself. */
    public final ReachPredictor defence;

    private final Fight fight;
    private final BlowResolver resolver;
    private @Nullable MeleeMovePlayer[] fighters = {};
    private MeleeMovePlayer[] seated = {};
    private int busyUntil;

    private MeleeSimulation(Fight fight) {
        this.fight = fight;
        planning = new ReachPredictor(fight.assumptions(), Assumption.PLANNING_RADIUS, PLANNING_SHARE);
        defence = new ReachPredictor(fight.assumptions(), Assumption.DEFENCE_RADIUS, 1);
        resolver = new BlowResolver(fight, this);
    }

    public static MeleeSimulation of(Fight fight) {
        return fight.mechanic(MeleeSimulation.class, MeleeSimulation::new);
    }

    /** Gives a body its moves. */
    public MeleeMovePlayer enter(Body body, ClassMoveSet moveSet) {
        fighters = Arrays.copyOf(fighters, Math.max(fighters.length, body.index() + 1));
        var moves = new MeleeMovePlayer(body, moveSet, this);
        fighters[body.index()] = moves;
        return moves;
    }

    /** A body that was given no moves has the stand-ins. */
    public MeleeMovePlayer movesOf(Body body) {
        MeleeMovePlayer moves = body.index() < fighters.length ? fighters[body.index()] : null;
        return moves != null
                ? moves
                : enter(
                        body,
                        new ClassMoveSet(
                                AnimationLibrary.UNKNOWN, body.bodySpec().jump(), fight.assumptions()));
    }

    @Override
    public void reset() {
        if (seated.length != fight.size()) {
            seated = new MeleeMovePlayer[fight.size()];
        }
        for (int place = 0; place < seated.length; place++) {
            seated[place] = movesOf(fight.seated(place));
            seated[place].reset();
        }
        resolver.reset();
        busyUntil = 0;
    }

    @Override
    public void afterMoving(WakeUp wakeUp) {
        resolve();
        if (fight.frame() >= busyUntil) {
            wakeUp.sleep();
        }
    }

    /** Marks the frames, counted from now, on which a blow or throw may need resolving. Others are skipped. */
    void expect(int first, int last) {
        fight.wakeUpOf(this).wakeIn(first);
        busyUntil = Math.max(busyUntil, fight.frame() + last);
    }

    private void resolve() {
        for (MeleeMovePlayer moves : seated) {
            moves.throwInProgress.afterMoving();
        }
        for (MeleeMovePlayer moves : seated) {
            CompiledAttack attack = moves.body().activity() == BodyActivity.ATTACKING ? moves.playing() : null;
            if (attack != null) {
                resolver.find(moves.body(), attack);
            }
            moves.throwInProgress.findBlows(resolver);
        }
        resolver.apply();
    }
}
