package aiprof.validators.rules.references;

import aiprof.model.field.IntValue;
import aiprof.model.field.Profile;
import aiprof.model.profile.Resource;
import aiprof.model.profile.combat.CombatProfile;
import aiprof.model.profile.melee.MeleeProfile;
import aiprof.model.workspace.Workspace;
import aiprof.validators.rule.FindingCollector;
import aiprof.validators.rule.Rule;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.OptionalInt;
import java.util.function.Function;

/** Reports combat or melee profiles that share an id. The game looks them up by id, so it finds only one. */
public final class DuplicateId implements Rule {
    @Override
    public String id() {
        return "duplicate-id";
    }

    @Override
    public void check(Workspace workspace, FindingCollector findingCollector) {
        for (Resource resource : workspace.resources()) {
            check(resource.profiles(CombatProfile.class), CombatProfile::id, CombatProfile::combatId, findingCollector);
            check(resource.profiles(MeleeProfile.class), MeleeProfile::id, MeleeProfile::meleeId, findingCollector);
        }
    }

    private static <T extends Profile> void check(
            List<T> profiles,
            Function<T, OptionalInt> idOf,
            Function<T, IntValue> fieldOf,
            FindingCollector findingCollector) {
        long unused = 1L
                + profiles.stream()
                        .flatMapToInt(profile -> idOf.apply(profile).stream())
                        .max()
                        .orElse(0);
        Map<Integer, T> owners = new HashMap<>();
        for (T profile : profiles) {
            OptionalInt id = idOf.apply(profile);
            T owner = id.isPresent() ? owners.putIfAbsent(id.getAsInt(), profile) : null;
            if (owner != null) {
                IntValue field = fieldOf.apply(profile);
                String lowBits = field.is(fieldOf.apply(owner).get()) ? "" : ", since only the low 16 bits count";
                findingCollector
                        .error(
                                field,
                                "%s has %s %s, as %s does%s. The game only ever finds one of them.",
                                profile,
                                field.tag(),
                                id.getAsInt(),
                                owner,
                                lowBits)
                        .alsoAt(fieldOf.apply(owner), "first used here")
                        .help("Give it an unused id, such as %s.", unused++);
            }
        }
    }
}
