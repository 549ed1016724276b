package aiprof.cli.command.duel;

import aiprof.cli.report.TerminalTextWrapper;
import aiprof.model.source.NumberText;
import aiprof.simulator.run.MatchupComparison;
import aiprof.simulator.study.SensitivityStudy;
import aiprof.simulator.study.sensitivity.SensitivityEffect;
import java.util.List;
import java.util.Optional;
import java.util.stream.Collectors;
import java.util.stream.DoubleStream;
import java.util.stream.Stream;

/**
 * One measure of a fight at the two ends of each value, about the measure as it is. The HTML page draws it from these
 * components.
 */
public record TornadoChart(SensitivityEffect.Measure measure, String title, double centre, List<Bar> bars) {
    private static final int HALF_WIDTH = 18;
    private static final int WIDEST_NAME = 44;

    /** The measure at a value's lower end and at its higher end. */
    public record Bar(String name, boolean assumed, String from, String to, MatchupComparison.Change change) {}

    /** An even fight has one chart, of the win rate. A one-sided one has a chart for each measure that shows an effect. */
    static List<TornadoChart> of(SensitivityStudy study) {
        return Stream.of(SensitivityEffect.Measure.values())
                .map(measure -> new TornadoChart(
                        measure,
                        titleOf(measure),
                        measure.of(study.unchanged()).before(),
                        study.effects().stream()
                                .filter(effect -> study.oneSided()
                                        ? effect.shownBy().equals(Optional.of(measure))
                                        : measure == SensitivityEffect.Measure.WIN_RATE)
                                .map(effect -> barOf(effect, measure))
                                .toList()))
                .filter(chart -> !chart.bars.isEmpty())
                .toList();
    }

    /** Minus signs reach the result at the lower value, and plus signs that at the higher. */
    String text() {
        double reach = bars.stream()
                .flatMapToDouble(bar -> DoubleStream.of(bar.change.before(), bar.change.after()))
                .map(end -> Math.abs(end - centre))
                .max()
                .orElse(0);
        int nameWidth = Math.min(
                WIDEST_NAME,
                bars.stream()
                        .mapToInt(bar -> TerminalTextWrapper.width(bar.name))
                        .max()
                        .orElse(0));
        return bars.stream()
                .map(bar ->
                        "  " + bar.name + " ".repeat(Math.max(0, nameWidth - TerminalTextWrapper.width(bar.name)) + 1)
                                + drawn(bar.change, reach) + " " + shown(bar.change.before()) + " to "
                                + shown(bar.change.after()))
                .collect(Collectors.joining("\n"));
    }

    String shown(double value) {
        return switch (measure) {
            case WIN_RATE -> NumberText.percent(value, 0);
            case HEALTH_LEAD -> NumberText.signed(100 * value, 0) + "%";
            case SECONDS -> NumberText.fixed(value, 1) + " s";
        };
    }

    private String drawn(MatchupComparison.Change change, double reach) {
        long lower = reach == 0 ? 0 : Math.round((change.before() - centre) / reach * HALF_WIDTH);
        long higher = reach == 0 ? 0 : Math.round((change.after() - centre) / reach * HALF_WIDTH);
        StringBuilder line = new StringBuilder();
        for (int column = -HALF_WIDTH; column <= HALF_WIDTH; column++) {
            boolean inLower = covers(lower, column);
            boolean inHigher = covers(higher, column);
            if (column == 0) {
                line.append('|');
            } else if (inLower && (!inHigher || Math.abs(lower) < Math.abs(higher))) {
                line.append('-');
            } else {
                line.append(inHigher ? '+' : ' ');
            }
        }
        return line.toString();
    }

    private static boolean covers(long end, int column) {
        return Math.min(0, end) <= column && column <= Math.max(0, end);
    }

    private static Bar barOf(SensitivityStudy.Effect effect, SensitivityEffect.Measure measure) {
        return new Bar(
                effect.name(),
                effect.kind() == SensitivityStudy.Source.ASSUMED,
                NumberText.brief(effect.from(), 4),
                NumberText.brief(effect.to(), 4),
                switch (measure) {
                    case WIN_RATE -> effect.winRate();
                    case HEALTH_LEAD -> effect.healthLead();
                    case SECONDS -> effect.seconds();
                });
    }

    private static String titleOf(SensitivityEffect.Measure measure) {
        return switch (measure) {
            case WIN_RATE -> "A's win rate";
            case HEALTH_LEAD -> "A's lead in health at the end";
            case SECONDS -> "The length of a duel";
        };
    }
}
