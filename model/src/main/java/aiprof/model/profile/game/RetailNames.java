package aiprof.model.profile.game;

import aiprof.model.source.TsvResourceReader;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.TreeMap;
import java.util.stream.Collectors;

/**
 * Published names and ids (evidence: wiki). Only the melee profile list is complete, so other missing names prove
 * nothing.
 */
public final class RetailNames {
    private static final List<String> NAMES = TsvResourceReader.rows(RetailNames.class, "names.tsv").stream()
            .map(row -> row[0])
            .toList();
    private static final Map<String, Map<Integer, String>> IDS =
            Map.of("CMBT", byId("combat-ids.tsv"), "MELE", byId("melee-ids.tsv"));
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

    /** The names of the known objects of a kind, by id. */
    public static Map<Integer, String> ids(String tag) {
        return IDS.getOrDefault(tag, Map.of());
    }

    /** Whether retail's own animation sets link to this resource, although the game does not have it. */
    public static boolean neverShipped(String resourceName) {
        return NEVER_SHIPPED.contains(resourceName);
    }

    private static Map<Integer, String> byId(String table) {
        return TsvResourceReader.rows(RetailNames.class, table).stream()
                .collect(Collectors.toMap(
                        row -> Integer.valueOf(row[0]), row -> row[1], (first, second) -> first, TreeMap::new));
    }
}
