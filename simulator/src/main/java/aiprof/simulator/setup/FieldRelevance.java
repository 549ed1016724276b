package aiprof.simulator.setup;

import aiprof.model.field.ElementContentKind;
import aiprof.model.field.Field;
import aiprof.model.field.FieldNode;
import aiprof.model.mechanics.fighter.DefaultProfiles;
import aiprof.model.profile.ProfileKind;
import aiprof.model.profile.game.SpawnFlag;
import aiprof.model.source.TsvResourceReader;
import aiprof.model.workspace.names.FieldPath;
import aiprof.simulator.world.senses.StartingAwareness;
import java.util.Comparator;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.concurrent.ConcurrentHashMap;
import java.util.regex.Pattern;

/**
 * The conditions under which a profile field can affect a fight, so that no field is silently ignored.
 *
 * @param detail the reason, as a clause; empty where the field can matter in any fight
 */
public record FieldRelevance(Need need, String detail) {
    /** The kind of fight in which a field matters. */
    public enum Need {
        ANY_FIGHT,
        /** A fight that does not start with both sides aware. */
        UNAWARE,
        ARENA,
        /** A fight with more than two fighters. */
        GROUP,
        /** A fight in which a person plays the character. */
        PLAYER,
        /** It only decides which other files make up the fighter. */
        CHOOSES,
        /** The game never reads it. */
        DEAD,
        /** The game reads it, but not for anything that decides a fight. */
        COSMETIC,
        /** It can decide a fight in the game, but the simulator does not model it. */
        LEFT_OUT
    }

    /** The flags of a character that fights follow. The others act through the level. */
    public static final List<SpawnFlag> FOUGHT_FLAGS =
            List.of(SpawnFlag.NonCombatant, SpawnFlag.Unkillable, SpawnFlag.InfiniteAmmo, SpawnFlag.Omniscient);

    private record Row(ProfileKind kind, Pattern paths, FieldRelevance use) {}

    private static final List<Row> ROWS = TsvResourceReader.rows(FieldRelevance.class, "field-use.tsv").stream()
            .map(row -> new Row(
                    ProfileKind.valueOf(row[0]),
                    Pattern.compile(row[1]),
                    new FieldRelevance(Need.valueOf(row[2]), row[3])))
            .toList();

    private static final Map<List<Object>, FieldRelevance> KNOWN = new ConcurrentHashMap<>();

    /** For a field of a fighter's profile, or of an animation or a particle. A row of its own revives a field that is dead only at usual values. */
    public static FieldRelevance of(ProfileKind kind, Field field) {
        return KNOWN.computeIfAbsent(List.of(kind, field), unused -> lookUp(kind, field));
    }

    private static FieldRelevance lookUp(ProfileKind kind, Field field) {
        return ROWS.stream()
                .filter(row ->
                        row.kind() == kind && row.paths().matcher(field.path()).matches())
                .filter(row -> !field.isDead() || row.paths().pattern().equals(field.path()))
                .map(Row::use)
                .findFirst()
                .orElse(
                        field.isDead()
                                ? new FieldRelevance(Need.DEAD, "the game never reads it")
                                : new FieldRelevance(Need.ANY_FIGHT, ""));
    }

    /** The values of a profile that some fight reads. */
    public static List<String> valuesThatMatter(ProfileKind kind, FieldNode root) {
        return root.walk()
                .filter(node -> node.field().shape() == ElementContentKind.SCALAR
                        && !of(kind, node.field()).isInert())
                .map(FieldNode::text)
                .toList();
    }

    /** Whether changing it changes no fight at all. */
    public boolean isInert() {
        return need == Need.DEAD || need == Need.COSMETIC || need == Need.LEFT_OUT;
    }

    /** Whether it can act in a fight with these settings, between two fighters or more. */
    public boolean mattersIn(FightSettings setting, boolean group) {
        return switch (need) {
            case UNAWARE -> setting.start() != StartingAwareness.AWARE;
            case ARENA -> setting.venue().isPresent();
            case GROUP -> group || setting.venue().isPresent();
            default -> !isInert();
        };
    }

    /** A sentence on a field that affects no fight, or only some; empty for any other field. */
    public static Optional<String> caveatOf(FieldPath path) {
        List<FieldRelevance> uses = DefaultProfiles.KINDS.stream()
                .flatMap(kind -> path.fieldsIn(kind.table()).stream().map(field -> of(kind, field)))
                .toList();
        if (uses.isEmpty()
                || uses.stream().anyMatch(use -> use.need() == Need.ANY_FIGHT || use.need() == Need.CHOOSES)) {
            return Optional.empty();
        }
        FieldRelevance use =
                uses.stream().min(Comparator.comparing(FieldRelevance::isInert)).orElseThrow();
        return Optional.of(
                path + (use.isInert() ? " changes no fight: " : " matters only in some fights: ") + use.detail() + ".");
    }
}
