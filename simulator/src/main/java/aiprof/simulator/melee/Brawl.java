package aiprof.simulator.melee;

import aiprof.model.moves.AnimationLibrary;
import aiprof.simulator.assumed.Assumption;
import aiprof.simulator.core.Activity;
import aiprof.simulator.core.Body;
import aiprof.simulator.core.Fight;
import aiprof.simulator.core.Mechanic;
import aiprof.simulator.moves.Reach;
import aiprof.simulator.moves.Repertoire;
import aiprof.simulator.moves.Strike;
import java.util.Arrays;
import org.jspecify.annotations.Nullable;

/** The melee of one fight: each body's move player and melee AI, and the blows and throws between them. */
public final class Brawl implements Mechanic {
    /** The reach test that an AI uses to plan an attack. */
    final Reach planning;

    /** The reach test for actual hits, and for a defender's prediction of being hit. */
    final Reach contact;

    final double planningRadius;
    final double bodyRadius;

    private final Fight fight;
    private final Blows blows;
    private @Nullable Melee[] fighters = {};
    private Fists[] seated = {};
    private int busyUntil;

    private Brawl(Fight fight) {
        this.fight = fight;
        planningRadius = fight.assumptions().use(Assumption.PLANNING_RADIUS);
        bodyRadius = fight.assumptions().use(Assumption.BODY_RADIUS);
        planning = new Reach(planningRadius);
        contact = new Reach(bodyRadius);
        blows = new Blows(fight, this);
    }

    public static Brawl of(Fight fight) {
        return fight.mechanic(Brawl.class, Brawl::new);
    }

    /** Registers a body's moves and its melee profile, if any. Call before getting its melee AI or move player. */
    public Melee enter(Body body, Repertoire repertoire, @Nullable Style style) {
        fighters = Arrays.copyOf(fighters, Math.max(fighters.length, body.index() + 1));
        Melee melee = new Melee(new Fists(body, repertoire, this), style, this);
        fighters[body.index()] = melee;
        return melee;
    }

    /** A body that was not registered has stand-in moves and no profile. */
    public Melee meleeOf(Body body) {
        Melee melee = body.index() < fighters.length ? fighters[body.index()] : null;
        return melee != null
                ? melee
                : enter(
                        body,
                        new Repertoire(AnimationLibrary.UNKNOWN, body.physique().jump(), fight.assumptions()),
                        null);
    }

    public Fists fistsOf(Body body) {
        return meleeOf(body).fists;
    }

    @Override
    public void reset() {
        if (seated.length != fight.size()) {
            seated = new Fists[fight.size()];
        }
        for (int place = 0; place < seated.length; place++) {
            Melee melee = meleeOf(fight.seated(place));
            melee.reset();
            seated[place] = melee.fists;
        }
        blows.reset();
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
        for (Fists fists : seated) {
            fists.grip.afterMoving();
        }
        for (Fists fists : seated) {
            Strike strike = fists.body().activity() == Activity.ATTACKING ? fists.playing() : null;
            if (strike != null) {
                blows.find(fists.body(), strike);
            }
        }
        blows.apply();
    }

    /** How many AIs are in melee with this target. */
    int attackersOn(Body target) {
        int attackers = 0;
        for (Fists fists : seated) {
            attackers += meleeOf(fists.body()).isEngagedWith(target) ? 1 : 0;
        }
        return attackers;
    }
}
