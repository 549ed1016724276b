package aiprof.validators.facts;

import aiprof.model.bind.Profile;
import aiprof.model.field.Field;
import aiprof.model.profile.Kind;
import aiprof.model.profile.weapon.Weapon;
import aiprof.model.tree.Located;
import aiprof.model.tree.Node;
import aiprof.model.value.Value;
import aiprof.model.workspace.Workspace;
import java.util.ArrayList;
import java.util.List;
import java.util.Set;
import java.util.function.Predicate;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/**
 * The values in the mod's classes, weapons, and combat and melee profiles, except a weapon's unused modes and
 * particles.
 */
public final class LiveValues {
    public static final List<Kind> KINDS = List.of(Kind.ONCC, Kind.CMBT, Kind.MELE, Kind.ONWC);

    private LiveValues() {}

    /** The known values of the fields that match the predicate. */
    public static List<Value> of(Workspace workspace, Predicate<Field> wanted) {
        return KINDS.stream()
                .flatMap(kind -> workspace.profiles(kind.model()).stream())
                .flatMap(profile -> of(profile, wanted).stream())
                .toList();
    }

    public static List<Value> of(Profile profile, Predicate<Field> wanted) {
        List<Value> values = new ArrayList<>();
        collect(profile.node(), profile instanceof Weapon weapon ? unusedParts(weapon) : Set.of(), wanted, values);
        return values;
    }

    private static Set<Node> unusedParts(Weapon weapon) {
        return Stream.concat(
                        weapon.firingModes().stream()
                                .skip(FiringModes.inUse(weapon).size()),
                        weapon.particles().stream()
                                .skip(Math.max(0, weapon.particleCount().or(Integer.MAX_VALUE))))
                .map(Located::node)
                .collect(Collectors.toSet());
    }

    private static void collect(Node node, Set<Node> unused, Predicate<Field> wanted, List<Value> values) {
        if (node.value() != null && wanted.test(node.field())) {
            values.add(Value.of(node));
        }
        for (Node child : node.children()) {
            if (!unused.contains(child)) {
                collect(child, unused, wanted, values);
            }
        }
    }
}
