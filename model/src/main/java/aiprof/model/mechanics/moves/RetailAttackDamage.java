package aiprof.model.mechanics.moves;

import aiprof.model.profile.game.MoveType;
import aiprof.model.source.TsvResourceReader;
import java.util.HashMap;
import java.util.Locale;
import java.util.Map;
import java.util.Optional;

/** The published damage of an attack in one of the game's own animation sets (evidence: wiki). */
public record RetailAttackDamage(int hitPoints, boolean unblockable) {
    private static final String UNBLOCKABLE = "u";
    private static final Map<String, RetailAttackDamage> TABLE = load();

    /** Looks up by the set's name as a class links to it, such as {@code TRACstriker_animations}. */
    public static Optional<RetailAttackDamage> of(String animationSet, MoveType attack) {
        return Optional.ofNullable(TABLE.get(key(animationSet, attack.name())));
    }

    private static Map<String, RetailAttackDamage> load() {
        Map<String, RetailAttackDamage> table = new HashMap<>();
        String[] attacks = TsvResourceReader.text(RetailAttackDamage.class, "retail-damage.tsv")
                .lines()
                .findFirst()
                .orElseThrow()
                .split("\t");
        for (String[] row : TsvResourceReader.rows(RetailAttackDamage.class, "retail-damage.tsv")) {
            for (int column = 1; column < row.length; column++) {
                if (!row[column].equals("-")) {
                    RetailAttackDamage damage = new RetailAttackDamage(
                            Integer.parseInt(row[column].replace(UNBLOCKABLE, "")), row[column].endsWith(UNBLOCKABLE));
                    put(table, row[0], attacks[column], damage);
                }
            }
        }
        return table;
    }

    private static void put(
            Map<String, RetailAttackDamage> table, String sets, String attacks, RetailAttackDamage damage) {
        for (String set : sets.split("\\|")) {
            for (String attack : attacks.split("\\|")) {
                table.put(key("TRAC" + set + "_animations", attack), damage);
            }
        }
    }

    private static String key(String animationSet, String attack) {
        return animationSet.toLowerCase(Locale.ROOT) + " " + attack;
    }
}
