package aiprof.model.profile.game;

import aiprof.model.source.TsvResources;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.stream.Collectors;

/**
 * Published names and ids (evidence: wiki). Only the melee profile list is complete, so other missing names prove
 * nothing.
 */
public final class RetailNames {
    private static final List<String> NAMES = TsvResources.rows(RetailNames.class, "names.tsv").stream()
            .map(row -> row[0])
            .toList();
    private static final Map<Integer, String> COMBAT_PROFILES = byId("combat-ids.tsv");
    private static final Map<Integer, String> MELEE_PROFILES = byId("melee-ids.tsv");
    private static final Set<String> NEVER_SHIPPED = Set.of(
            "TRAMKONCOMthrow_rev",
            "TRAMKONRIFturn_right",
            "TRAMKONOKOlev18_ZomStand",
            "TRAMKONOKOcorner_hide",
            "TRAMKONPIScorner_hide");

    private RetailNames() {}

    /** The known names that begin with a tag such as {@code ONCC}, without it. */
    public static List<String> names(String tag) {
        return NAMES.stream()
                .filter(name -> name.startsWith(tag))
                .map(name -> name.substring(tag.length()))
                .toList();
    }

    public static Optional<String> combatProfile(int id) {
        return Optional.ofNullable(COMBAT_PROFILES.get(id));
    }

    public static Optional<String> meleeProfile(int id) {
        return Optional.ofNullable(MELEE_PROFILES.get(id));
    }

    /** Whether retail's own animation sets link to this resource, although the game does not have it. */
    public static boolean neverShipped(String resourceName) {
        return NEVER_SHIPPED.contains(resourceName);
    }

    private static Map<Integer, String> byId(String table) {
        return TsvResources.rows(RetailNames.class, table).stream()
                .collect(Collectors.toMap(row -> Integer.valueOf(row[0]), row -> row[1]));
    }
}
