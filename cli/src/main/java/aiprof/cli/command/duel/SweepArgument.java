package aiprof.cli.command.duel;

import aiprof.cli.command.simulation.SimulationOptions;
import aiprof.model.source.EnglishWords;
import aiprof.model.source.UsageException;
import aiprof.model.workspace.names.FieldPath;
import aiprof.simulator.setup.FightSettings;
import aiprof.simulator.setup.Fighter;
import aiprof.simulator.study.SweepStudy;
import aiprof.simulator.study.tune.TunableField;
import java.util.List;
import java.util.regex.Pattern;
import java.util.stream.Stream;

/** The argument of {@code --sweep}: a field as {@code --set} takes it, or an assumed value's key, and its values. */
record SweepArgument(String name, List<String> values) {
    private static final int MOST_VALUES = 100;
    private static final Pattern NUMBER = Pattern.compile("[-+]?(\\d+\\.?\\d*|\\.\\d+)");

    static SweepArgument parse(String text) {
        int equals = text.lastIndexOf('=');
        List<String> values = Stream.of(text.substring(equals + 1).split(",", -1))
                .map(String::strip)
                .toList();
        if (equals < 1 || values.contains("") || values.size() > MOST_VALUES || text.indexOf("..", equals) >= 0) {
            throw new UsageException("--sweep takes a field and up to " + MOST_VALUES
                    + " values, as in a.Health=100,200,300, or an assumed value, as in body-radius=2,3,4.");
        }
        return new SweepArgument(text.substring(0, equals).strip(), values);
    }

    List<SweepStudy.Variant> variants(List<String> fighters, SimulationOptions options, FightSettings setting) {
        if (setting.assumptions().all().stream()
                .anyMatch(assumed -> assumed.key().equals(name))) {
            List<List<Fighter>> sides = options.sides(fighters);
            return values.stream().map(value -> assuming(value, sides, setting)).toList();
        }
        if (!name.matches("(?is)[ab]\\..*")) {
            throw new UsageException("--sweep " + EnglishWords.quote(name)
                    + " is no assumed value. A field begins with a. for the first fighter, or b. for the second.");
        }
        return values.stream()
                .map(value -> {
                    List<List<Fighter>> sides = options.sides(fighters, List.of(name + "=" + value));
                    return new SweepStudy.Variant(stored(value, sides), sides, setting);
                })
                .toList();
    }

    private SweepStudy.Variant assuming(String value, List<List<Fighter>> sides, FightSettings setting) {
        double number = NUMBER.matcher(value).matches() ? Double.parseDouble(value) : Double.NaN;
        try {
            return new SweepStudy.Variant(number, sides, setting.assuming(name, number));
        } catch (IllegalArgumentException outOfRange) {
            throw new UsageException(String.valueOf(outOfRange.getMessage()), outOfRange);
        }
    }

    /** A quantity in the field's own unit, so that 2s is 120; anything else as it was typed. */
    private Object stored(String value, List<List<Fighter>> sides) {
        if (NUMBER.matcher(value).matches()) {
            return Double.valueOf(value);
        }
        List<Fighter> side = sides.get(Character.toLowerCase(name.charAt(0)) - 'a');
        return TunableField.quantityIn(side, FieldPath.parse(name.substring(2)))
                .<Object>map(number -> number)
                .orElse(value);
    }
}
