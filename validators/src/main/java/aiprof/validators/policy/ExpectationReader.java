package aiprof.validators.policy;

import aiprof.model.source.EnglishWords;
import aiprof.model.workspace.Expectation;
import aiprof.model.workspace.names.PartnerLookup;
import aiprof.validators.policy.TomlFile.Item;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Stream;

/** Reads the {@code [[expect]]} tables of an {@code aiprof.toml}. One that could check nothing is an error. */
final class ExpectationReader {
    private static final String WIN_RATE = "player-win-rate";
    private static final String HEALTH_LOST = "health-lost";
    private static final List<String> KEYS =
            List.of("enemy", "order", "skill", "difficulty", WIN_RATE, HEALTH_LOST, "exploits");
    private static final Pattern PERCENTAGE = Pattern.compile("\\s*(\\d{1,3}(?:\\.\\d+)?)\\s*%\\s*");

    private final TomlFile toml;
    private final Item header;
    private final Map<String, Item> table;

    private ExpectationReader(TomlFile toml, Item header) {
        this.toml = toml;
        this.header = header;
        this.table = toml.table(header);
    }

    static Expectation read(TomlFile toml, Item table) {
        return new ExpectationReader(toml, table).read();
    }

    private Expectation read() {
        List<Item> unknown = table.values().stream()
                .filter(item -> !KEYS.contains(item.key()))
                .toList();
        unknown.forEach(item -> toml.rejectKey(item, KEYS));
        if (unknown.isEmpty()
                && Stream.of("order", WIN_RATE, HEALTH_LOST, "exploits").noneMatch(table::containsKey)) {
            toml.reject(
                    header, "This expects nothing. Give it " + WIN_RATE + ", " + HEALTH_LOST + ", order or exploits.");
        }
        item("exploits")
                .filter(item -> !item.value().equals(false))
                .ifPresent(item -> toml.reject(
                        item, "Write exploits = false, without quotes. To allow them, leave the line out."));
        return new Expectation(
                toml.place(header.line()),
                enemies(),
                table.containsKey("order"),
                choice("skill", PartnerLookup.STAND_INS, "regular"),
                choice("difficulty", Expectation.DIFFICULTIES, "normal"),
                item(WIN_RATE).flatMap(item -> band(item, 1, "[0.6, 0.9] or [\"60%\", \"90%\"]")),
                item(HEALTH_LOST).flatMap(item -> band(item, Double.POSITIVE_INFINITY, "[40, 80] or [40, inf]")),
                table.containsKey("exploits"));
    }

    private List<String> enemies() {
        Optional<Item> order = item("order");
        if (order.isPresent() && table.containsKey("enemy")) {
            toml.reject(order.get(), "'order' names its own enemies. Put 'enemy' in another [[expect]].");
        }
        Item list = order.or(() -> item("enemy")).orElse(null);
        if (list == null) {
            return List.of();
        }
        List<Item> names = toml.each(list);
        if (order.isPresent() && names.size() < 2) {
            toml.reject(list, "An order needs two enemies or more, easiest first: [\"guard\", \"boss\"].");
        } else if (names.isEmpty()) {
            toml.reject(list, "This names no enemy. Leave the line out to mean every enemy of the playtest.");
        }
        return names.stream().flatMap(name -> toml.text(name).stream()).toList();
    }

    private String choice(String key, List<String> choices, String usual) {
        return item(key).flatMap(item -> toml.choice(item, choices)).orElse(usual);
    }

    private Optional<Expectation.Band> band(Item item, double most, String example) {
        double[] ends = toml.each(item).stream()
                .mapToDouble(end -> number(end.value(), most == 1))
                .toArray();
        if (ends.length == 2 && 0 <= ends[0] && ends[0] <= ends[1] && ends[1] <= most) {
            return Optional.of(new Expectation.Band(ends[0], ends[1]));
        }
        toml.reject(item, EnglishWords.quote(item.key()) + " takes the least and the most, such as " + example + ".");
        return Optional.empty();
    }

    private static double number(Object value, boolean isRate) {
        Matcher percentage = PERCENTAGE.matcher(value.toString());
        if (isRate && percentage.matches()) {
            return Double.parseDouble(percentage.group(1)) / 100;
        }
        return value instanceof Number number ? number.doubleValue() : Double.NaN;
    }

    private Optional<Item> item(String key) {
        return Optional.ofNullable(table.get(key));
    }
}
