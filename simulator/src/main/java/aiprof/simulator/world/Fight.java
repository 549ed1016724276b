package aiprof.simulator.world;

import aiprof.simulator.world.assumption.Assumption;
import aiprof.simulator.world.assumption.Assumptions;
import aiprof.simulator.world.terrain.Terrain;
import aiprof.simulator.world.terrain.Vec2;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.function.Function;
import org.jspecify.annotations.Nullable;

/**
 * Two sides and the frame loop. One instance fights any number of duels, on one thread.
 *
 * <p>Duels 2n and 2n + 1 are a pair, in which the sides swap seats. Starting places, luck and the order of play belong
 * to the seat. So a fighter wins exactly half its duels against itself, and swapping A and B mirrors every pair.
 */
public final class Fight {
    private static final int SHARED_DICE = -1;
    private static final int ASSUMED = -1;

    private final FightConditions conditions;
    private final Terrain terrain;
    private final FightListener listener;
    private final List<Body> roster = new ArrayList<>();
    private final int[] members = new int[2];
    private final int[] living = new int[2];
    private final RandomStreams randomStreams = new RandomStreams();
    private final Vec2 facing = new Vec2();
    private final double gap;
    private int timeLimit = ASSUMED;
    private boolean variesDistance = true;
    private Body[] seated = {};
    private FrameMechanic[] mechanics = {};
    private WakeUp[] mechanicWakeUps = {};
    private WakeUp[] wakeUps = {};
    private boolean skipsNothing;
    private boolean sampling;
    private int frame;
    private @Nullable DuelOutcome outcome;

    public Fight(FightConditions conditions, Terrain terrain, FightListener listener) {
        this.conditions = conditions;
        this.terrain = terrain;
        this.listener = listener;
        gap = 2 * conditions.assumptions().use(Assumption.BODY_RADIUS);
    }

    /** Adds a fighter to side 0 (A) or 1 (B). It stands idle until it is given a mind. */
    public Body add(int side, BodySpec bodySpec) {
        Body body = new Body(this, roster.size(), side, bodySpec);
        if (bodySpec.traits().startHealth() > bodySpec.traits().health()) {
            body.healthAndShields().excessDrain();
        }
        roster.add(body);
        members[side]++;
        seated = roster.toArray(Body[]::new);
        return body;
    }

    /** Mechanics act in the order that they were added. */
    public void add(FrameMechanic mechanic) {
        mechanics = Arrays.copyOf(mechanics, mechanics.length + 1);
        mechanics[mechanics.length - 1] = mechanic;
        mechanicWakeUps = Arrays.copyOf(mechanicWakeUps, mechanics.length);
        mechanicWakeUps[mechanics.length - 1] = newWakeUp();
    }

    /** The wake-up of a mechanic that has been added. */
    public WakeUp wakeUpOf(FrameMechanic mechanic) {
        int place = 0;
        while (mechanics[place] != mechanic) {
            place++;
        }
        return mechanicWakeUps[place];
    }

    /** Makes a wake-up that is due at the start of each duel. */
    public WakeUp newWakeUp() {
        wakeUps = Arrays.copyOf(wakeUps, wakeUps.length + 1);
        wakeUps[wakeUps.length - 1] = new WakeUp(this);
        return wakeUps[wakeUps.length - 1];
    }

    /** Does all work on every frame, asleep or not. The results are the same, only slower. */
    public void skipNothing() {
        skipsNothing = true;
    }

    public boolean skipsNothing() {
        return skipsNothing;
    }

    /** The fight's mechanic of this kind, which is made and added on first use. */
    public <T extends FrameMechanic> T mechanic(Class<T> kind, Function<Fight, T> create) {
        for (FrameMechanic mechanic : mechanics) {
            if (kind.isInstance(mechanic)) {
                return kind.cast(mechanic);
            }
        }
        T created = create.apply(this);
        add(created);
        return created;
    }

    /** Makes a body start every duel as a waiting reinforcement. Its side loses if all the others die. */
    public void holdBack(Body body) {
        body.reserve = true;
    }

    /** Brings a waiting reinforcement into the fight at its current position. */
    public void callIn(Body body) {
        body.arrive();
        living[body.side()]++;
    }

    /** Starts every duel at the same distance, for a location that sets its own. */
    public void fixDistance() {
        variesDistance = false;
    }

    /** Replaces the assumed time limit. */
    public void limitTo(int frames) {
        timeLimit = frames;
    }

    /** Fights one duel to its end. The result depends only on the conditions and the duel's number. */
    public DuelOutcome run(long duel) {
        begin(duel);
        DuelOutcome result = null;
        while (result == null) {
            result = step();
        }
        return result;
    }

    /** Sets everything up for a duel, for callers that go on frame by frame. */
    public void begin(long duel) {
        frame = 0;
        outcome = null;
        for (WakeUp wakeUp : wakeUps) {
            wakeUp.wake();
        }
        randomStreams.reseed(conditions.seed(), duel / 2, SHARED_DICE);
        timeLimit = timeLimit == ASSUMED ? assumptions().useWhole(Assumption.TIME_LIMIT) : timeLimit;
        double spread = variesDistance ? SimMath.saturate(assumptions().use(Assumption.DISTANCE_SPREAD) / 100) : 0;
        double distance = conditions.distance() * (1 + spread * (2 * randomStreams.fraction(RandomPurpose.START) - 1));
        int firstSide = (int) (duel % 2);
        seat(0, firstSide, 0, duel / 2, distance);
        seat(1, 1 - firstSide, members[firstSide], duel / 2, distance);
        listener.duelStarted(duel);
        for (FrameMechanic mechanic : mechanics) {
            mechanic.reset();
        }
        for (Body body : seated) {
            body.mind().reset();
        }
        sampling = listener.wantsSamples();
        if (sampling) {
            listener.sample(this);
        }
    }

    private void seat(int seat, int side, int firstPlace, long pair, double distance) {
        int member = 0;
        living[side] = 0;
        for (int index = 0; index < roster.size(); index++) {
            Body body = roster.get(index);
            if (body.side() == side) {
                body.reset();
                body.randomStreams().reseed(conditions.seed(), pair, 2 * member + seat);
                if (body.reserve) {
                    body.waitOutOfSight();
                } else {
                    terrain.spawn(seat, member, members[side], distance, body.position, facing);
                    body.face(facing.x, facing.z);
                    living[side]++;
                }
                seated[firstPlace + member++] = body;
            }
        }
    }

    /** Plays one frame. Returns null while the duel goes on. */
    public @Nullable DuelOutcome step() {
        Body[] bodies = seated;
        for (Body body : bodies) {
            body.playback().tick();
        }
        for (Body body : bodies) {
            if (body.wakeUp().isDue() && body.isAlive()) {
                body.mind().think();
            }
        }
        for (Body body : bodies) {
            if (body.isAlive()) {
                body.advance();
            }
        }
        BodyCollisionResolver.resolve(bodies, gap);
        for (int place = 0; place < mechanics.length; place++) {
            if (mechanicWakeUps[place].isDue()) {
                mechanics[place].afterMoving(mechanicWakeUps[place]);
            }
        }
        frame++;
        if (sampling) {
            listener.sample(this);
        }
        if (living[0] == 0 || living[1] == 0 || frame >= timeLimit) {
            outcome = judge();
            for (FrameMechanic mechanic : mechanics) {
                mechanic.finish();
            }
            listener.duelEnded(outcome, frame);
        }
        return outcome;
    }

    private DuelOutcome judge() {
        if (living[0] == 0) {
            return living[1] == 0 ? DuelOutcome.DOUBLE_KILL : DuelOutcome.B_WINS;
        }
        return living[1] == 0 ? DuelOutcome.A_WINS : DuelOutcome.TIME_LIMIT;
    }

    double touchingDistance() {
        return gap;
    }

    void recordDeath(Body body, Body killer) {
        living[body.side()]--;
        for (Body other : seated) {
            other.wakeUp().wake();
        }
        listener.died(frame, body.index(), killer.index());
    }

    /** The frames played so far in this duel. */
    public int frame() {
        return frame;
    }

    public int size() {
        return seated.length;
    }

    /** The fighter with this {@link Body#index()}. */
    public Body body(int index) {
        return roster.get(index);
    }

    /** The fighter at this place in the update order. Use it where order matters, or pairs will not mirror. */
    public Body seated(int place) {
        return seated[place];
    }

    public Terrain terrain() {
        return terrain;
    }

    public FightListener listener() {
        return listener;
    }

    public Assumptions assumptions() {
        return conditions.assumptions();
    }

    public Difficulty difficulty() {
        return conditions.difficulty();
    }
}
