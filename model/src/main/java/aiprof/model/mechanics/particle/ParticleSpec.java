package aiprof.model.mechanics.particle;

import aiprof.model.profile.game.AttractorTarget;
import aiprof.model.profile.game.ParticleEventType;
import aiprof.model.profile.particle.ParticleClass;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Optional;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/**
 * A particle class, without its looks and sounds. Classes may emit each other in a loop, so the compiler fills one in
 * after making it; it never changes afterwards, and threads may share it.
 */
public final class ParticleSpec {
    /** What a {@code MoveGravity} of 1 adds, in units a second squared. */
    public static final double GRAVITY = 98;

    private static final int EVENTS = ParticleEventType.values().length;
    private static final double STAND_IN_SECONDS = 5;
    private static final double STAND_IN_REACH = 1e6;

    private final String name;
    final ParticleAction[][] events = new ParticleAction[EVENTS][];

    @Nullable
    ParticleClass source;

    ParticleValue lifetime = ParticleValue.ZERO;
    double collisionRadius;
    double dodgeRadius;
    double alertRadius;
    boolean hitsWalls;
    boolean hitsCharacters;
    boolean outlivesLifetime;
    int actionsOff;
    List<ParticleValue> variables = List.of();
    List<EmitterSpec> emitters = List.of();
    List<String> unplayed = List.of();

    @Nullable
    AttractorSpec attractor;

    boolean knownAbsent;
    boolean harmful;
    boolean noticeable;
    boolean plainBullet;

    ParticleSpec(String name) {
        this.name = name;
        Arrays.fill(events, new ParticleAction[0]);
    }

    /**
     * A muzzle that no file describes. Each {@code Pulse} fires one projectile, which dies on what it hits.
     *
     * @param gravity a multiple of {@link #GRAVITY}
     * @param turnSpeed how fast it homes in on the nearest enemy, in degrees a second
     */
    public static ParticleSpec standInMuzzle(
            String name, double speed, double gravity, double turnSpeed, double radius, DamageAction damage) {
        var shot = new ParticleSpec(name);
        shot.lifetime = ParticleValue.of(STAND_IN_SECONDS);
        shot.collisionRadius = radius;
        shot.hitsWalls = true;
        shot.hitsCharacters = true;
        shot.harmful = true;
        shot.plainBullet = turnSpeed == 0;
        List<ParticleAction> flight = new ArrayList<>();
        flight.add(ParticleAction.standIn(ParticleActionType.MoveLine, null));
        if (gravity != 0) {
            flight.add(ParticleAction.standIn(ParticleActionType.MoveGravity, null, ParticleValue.of(gravity)));
        }
        if (turnSpeed != 0) {
            shot.attractor = new AttractorSpec(AttractorTarget.Hostiles, ParticleValue.of(STAND_IN_REACH), false, null);
            flight.add(ParticleAction.standIn(
                    ParticleActionType.AttractHoming,
                    null,
                    ParticleValue.of(turnSpeed),
                    ParticleValue.ZERO,
                    ParticleValue.ZERO));
        }
        ParticleAction die = ParticleAction.standIn(ParticleActionType.Die, null);
        shot.on(ParticleEventType.Update, flight);
        shot.on(ParticleEventType.HitWall, List.of(die));
        shot.on(
                ParticleEventType.HitCharacter,
                List.of(ParticleAction.standIn(ParticleActionType.DamageChar, damage), die));

        var muzzle = new ParticleSpec(name);
        muzzle.harmful = true;
        muzzle.emitters = List.of(EmitterSpec.standIn(shot, speed));
        muzzle.on(
                ParticleEventType.Pulse,
                List.of(ParticleAction.standIn(ParticleActionType.EmitParticles, null, ParticleValue.of(1))));
        return muzzle;
    }

    void on(ParticleEventType event, List<ParticleAction> actions) {
        events[event.ordinal()] = actions.toArray(ParticleAction[]::new);
    }

    public String name() {
        return name;
    }

    /** Empty for a class that was not found, and for a stand-in. */
    public Optional<ParticleClass> source() {
        return Optional.ofNullable(source);
    }

    /** An array, since the frame loop reads it. Not to be changed. */
    public ParticleAction[] actions(ParticleEventType event) {
        return events[event.ordinal()];
    }

    /** In seconds; 0 is endless. */
    public ParticleValue lifetime() {
        return lifetime;
    }

    /** Whether it has {@code Lifetime} actions, which run in place of its death when its time is up. */
    public boolean outlivesLifetime() {
        return outlivesLifetime;
    }

    /** Its radius against characters; 0 for a point. */
    public double collisionRadius() {
        return collisionRadius;
    }

    public double dodgeRadius() {
        return dodgeRadius;
    }

    public double alertRadius() {
        return alertRadius;
    }

    public boolean hitsWalls() {
        return hitsWalls;
    }

    public boolean hitsCharacters() {
        return hitsCharacters;
    }

    /** The mask of the {@code Update} actions that start switched off. */
    public int actionsOff() {
        return actionsOff;
    }

    /** The first value of each variable. */
    public List<ParticleValue> variables() {
        return variables;
    }

    public List<EmitterSpec> emitters() {
        return emitters;
    }

    /** Null if it never has a character as its target. */
    public @Nullable AttractorSpec attractor() {
        return attractor;
    }

    /** Whether it has a damage action, or can make a particle that is harmful. */
    public boolean isHarmful() {
        return harmful;
    }

    /** Whether a fight has to play it: it is harmful, or an AI can hear or dodge it or what it makes. */
    public boolean matters() {
        return harmful || noticeable;
    }

    /** Whether it only flies and falls, and can hurt only by running into someone. */
    public boolean isPlainBullet() {
        return plainBullet;
    }

    /** Whether it is a plain bullet that does not even fall. */
    public boolean onlyFliesStraight() {
        ParticleAction[] updates = actions(ParticleEventType.Update);
        return plainBullet && updates.length == 1 && updates[0].type() == ParticleActionType.MoveLine;
    }

    /** Its {@code MoveGravity} actions that are on from the start. */
    public Stream<ParticleAction> gravityActions() {
        return actionsOf(ParticleEventType.Update)
                .filter(action ->
                        action.type() == ParticleActionType.MoveGravity && (action.switchBit() & actionsOff) == 0);
    }

    /** Its gravity at the start, as a multiple of {@link #GRAVITY}. */
    public double gravity() {
        return gravityActions()
                .mapToDouble(action -> action.values().get(0).mean())
                .sum();
    }

    /** The first action that changes its velocity in flight, other than by falling or bouncing. */
    public Optional<ParticleActionType> steeredBy() {
        return actionsOf(ParticleEventType.Create, ParticleEventType.Update)
                .map(ParticleAction::type)
                .filter(ParticleActionType::steers)
                .findFirst();
    }

    Stream<ParticleAction> actionsOf(ParticleEventType... types) {
        return Stream.of(types).flatMap(type -> Stream.of(actions(type)));
    }

    Stream<ParticleAction> allActions() {
        return Stream.of(events).flatMap(Stream::of);
    }

    @Override
    public String toString() {
        return name;
    }
}
