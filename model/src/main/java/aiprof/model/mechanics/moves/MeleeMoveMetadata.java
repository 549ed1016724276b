package aiprof.model.mechanics.moves;

import aiprof.model.profile.game.AnimationState;
import aiprof.model.profile.game.AnimationType;
import aiprof.model.profile.game.AttackType;
import aiprof.model.profile.game.EvadeType;
import aiprof.model.profile.game.ManeuverType;
import aiprof.model.profile.game.MoveCategory;
import aiprof.model.profile.game.MoveType;
import aiprof.model.profile.game.PositionType;
import aiprof.model.profile.game.ThrowType;
import aiprof.model.source.TsvResourceReader;
import java.util.ArrayList;
import java.util.Collections;
import java.util.EnumSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Objects;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/**
 * The game's built-in data for one move type (evidence: engine).
 *
 * @param animation the type of animation that it looks up; for a run-in, its running loop
 * @param fromState the state that the animation is looked up from
 * @param before the stance that it needs; null if any will do
 * @param direction the side of the AI that the target must be on; null if it has no preference
 * @param mustFollow the attacks of which one must come right before it; empty if it is no follow-up
 * @param performable false if it can be chosen but never carried out
 * @param ignoresDanger whether a technique that opens with it ignores danger zones
 */
public record MeleeMoveMetadata(
        MoveType type,
        @Nullable AnimationType animation,
        @Nullable AnimationState fromState,
        @Nullable Stance before,
        Stance after,
        @Nullable BodySide direction,
        List<AttackType> mustFollow,
        boolean performable,
        boolean ignoresDanger) {
    private static final String NONE = "-";
    private static final Map<MoveType, MeleeMoveMetadata> TABLE = load();
    private static final Set<ThrowType> FROM_BEHIND = throwsNamed("Behind", "Tackle");
    private static final Set<ThrowType> DISARMS = throwsNamed("Disarm");
    private static final Set<ThrowType> RIFLE_DISARMS = throwsNamed("RifDisarm");

    public static MeleeMoveMetadata of(MoveType type) {
        return Objects.requireNonNull(TABLE.get(type));
    }

    public static List<MeleeMoveMetadata> all() {
        return List.copyOf(TABLE.values());
    }

    public MoveCategory category() {
        return type.category();
    }

    public boolean isAttackOrThrow() {
        return type instanceof AttackType || type instanceof ThrowType;
    }

    /** Whether it strikes, throws, or takes a position to do so, which no technique in {@code Maneuvers} may. */
    public boolean isOffensive() {
        return isAttackOrThrow() || type instanceof PositionType || type == ManeuverType.BarabasWave;
    }

    public boolean isRunIn() {
        return type instanceof PositionType position && position.isRunIn();
    }

    /** Whether it is a maneuver that starts from any stance. */
    public boolean isFreeManeuver() {
        return type instanceof ManeuverType && before == null;
    }

    /** Whether it is a throw performed from behind the victim. */
    public boolean throwsFromBehind() {
        return type instanceof ThrowType && FROM_BEHIND.contains(type);
    }

    public boolean disarms() {
        return type instanceof ThrowType && DISARMS.contains(type);
    }

    public boolean takesRifle() {
        return type instanceof ThrowType && RIFLE_DISARMS.contains(type);
    }

    /** The victim's state that a throw is checked against when the profile loads. */
    public AnimationState victimState() {
        return type == ThrowType.Tackle ? AnimationState.RunningRightDown : AnimationState.Standing;
    }

    private static Set<ThrowType> throwsNamed(String... parts) {
        Set<ThrowType> named = EnumSet.noneOf(ThrowType.class);
        for (ThrowType type : ThrowType.values()) {
            for (String part : parts) {
                if (type.name().contains(part)) {
                    named.add(type);
                }
            }
        }
        return named;
    }

    private static Map<MoveType, MeleeMoveMetadata> load() {
        Map<MoveType, MeleeMoveMetadata> table = new LinkedHashMap<>();
        for (String[] row : TsvResourceReader.rows(MeleeMoveMetadata.class, "moves.tsv")) {
            MoveType type = typeNamed(MoveCategory.valueOf(row[0]), row[1]);
            boolean anySide = row[6].equals(NONE) || row[6].equals("all");
            table.put(
                    type,
                    new MeleeMoveMetadata(
                            type,
                            row[2].equals(NONE) ? null : AnimationType.valueOf(row[2]),
                            row[3].equals(NONE) ? null : AnimationState.valueOf(row[3]),
                            row[4].equals("any") ? null : Stance.labelled(row[4]),
                            Stance.labelled(row[5]),
                            anySide ? null : BodySide.valueOf(row[6].toUpperCase(Locale.ROOT)),
                            attacks(row[7]),
                            row[8].equals("yes"),
                            row[9].equals("yes")));
        }
        return Collections.unmodifiableMap(table);
    }

    private static MoveType typeNamed(MoveCategory category, String name) {
        return switch (category) {
            case Attack -> AttackType.valueOf(name);
            case Position -> PositionType.valueOf(name);
            case Maneuver -> ManeuverType.valueOf(name);
            case Evade -> EvadeType.valueOf(name);
            case Throw -> ThrowType.valueOf(name);
        };
    }

    private static List<AttackType> attacks(String cell) {
        List<AttackType> attacks = new ArrayList<>();
        if (!cell.equals(NONE)) {
            for (String name : cell.split("\\|")) {
                attacks.add(AttackType.valueOf(name));
            }
        }
        return List.copyOf(attacks);
    }
}
