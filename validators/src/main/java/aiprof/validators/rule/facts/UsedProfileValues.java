package aiprof.validators.rule.facts;

import aiprof.model.field.Field;
import aiprof.model.field.FieldNode;
import aiprof.model.field.FieldValue;
import aiprof.model.field.Located;
import aiprof.model.field.Profile;
import aiprof.model.profile.ProfileKind;
import aiprof.model.profile.weapon.WeaponClass;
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
public final class UsedProfileValues {
    public static final List<ProfileKind> KINDS =
            List.of(ProfileKind.ONCC, ProfileKind.CMBT, ProfileKind.MELE, ProfileKind.ONWC);

    private UsedProfileValues() {}

    /** The known values of the fields that match the predicate. */
    public static List<FieldValue> of(Workspace workspace, Predicate<Field> wanted) {
        return KINDS.stream()
                .flatMap(kind -> workspace.profiles(kind.model()).stream())
                .flatMap(profile -> of(profile, wanted).stream())
                .toList();
    }

    public static List<FieldValue> of(Profile profile, Predicate<Field> wanted) {
        List<FieldValue> values = new ArrayList<>();
        collect(profile.node(), profile instanceof WeaponClass weapon ? unusedParts(weapon) : Set.of(), wanted, values);
        return values;
    }

    private static Set<FieldNode> unusedParts(WeaponClass weapon) {
        return Stream.concat(
                        weapon.firingModes().stream()
                                .skip(UsableFiringModes.inUse(weapon).size()),
                        weapon.particles().stream()
                                .skip(Math.max(0, weapon.particleCount().or(Integer.MAX_VALUE))))
                .map(Located::node)
                .collect(Collectors.toSet());
    }

    private static void collect(
            FieldNode node, Set<FieldNode> unused, Predicate<Field> wanted, List<FieldValue> values) {
        if (node.value() != null && wanted.test(node.field())) {
            values.add(FieldValue.of(node));
        }
        for (FieldNode child : node.children()) {
            if (!unused.contains(child)) {
                collect(child, unused, wanted, values);
            }
        }
    }
}
