package aiprof.model.profile.game;

import java.util.Locale;
import java.util.Map;
import java.util.Optional;

/** The script folders of the retail game's levels. */
public final class RetailLevels {
    private static final Map<String, Integer> BY_FOLDER = Map.ofEntries(
            Map.entry("envwarehouse", 1),
            Map.entry("manplant", 2),
            Map.entry("lab", 3),
            Map.entry("airport", 4),
            Map.entry("airport_iii", 6),
            Map.entry("tctf", 8),
            Map.entry("power", 9),
            Map.entry("power_ii", 10),
            Map.entry("state", 11),
            Map.entry("roof", 12),
            Map.entry("dream_lab", 13),
            Map.entry("neuro", 14),
            Map.entry("tctf_ii", 18),
            Map.entry("compound", 19));

    private RetailLevels() {}

    public static Optional<Integer> ofFolder(String name) {
        return Optional.ofNullable(BY_FOLDER.get(name.toLowerCase(Locale.ROOT)));
    }
}
