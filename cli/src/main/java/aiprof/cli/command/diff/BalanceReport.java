package aiprof.cli.command.diff;

import aiprof.cli.report.JsonObject;
import aiprof.cli.report.ReportPage;
import aiprof.cli.report.ReportTable;
import aiprof.cli.report.simulation.SharedReportSections;
import aiprof.model.source.EnglishWords;
import aiprof.model.source.NumberText;
import aiprof.simulator.study.balance.BalanceComparison;
import aiprof.simulator.study.balance.BalanceLimits;
import aiprof.simulator.study.balance.BalanceScenario;
import aiprof.simulator.study.balance.DecisiveBalanceChange;
import aiprof.simulator.study.balance.FighterRole;
import aiprof.simulator.world.assumption.AssumedValue;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.Optional;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/**
 * The balance part of a diff's report.
 *
 * @param unmeasured a sentence for each change that no fight measures
 * @param notes what did not come from the files
 */
record BalanceReport(
        BalanceComparison balance, List<String> unmeasured, List<String> notes, List<AssumedValue> assumed) {
    private static final int MOST_NAMED = 8;

    ReportPage addTo(ReportPage page) {
        page.heading("Balance").say(verdict(), balance.passed() ? ReportPage.Tone.STRONG : ReportPage.Tone.FAILED);
        SharedReportSections.interruption(page, balance.interrupted());
        page.bullets(balance.decisive().stream().map(this::sentence).toList());
        boolean onlyDuels = balance.matches().stream().allMatch(match -> match.scenario() == BalanceScenario.DUEL);
        for (BalanceScenario scenario : BalanceScenario.values()) {
            List<BalanceComparison.Match> matches = balance.matches().stream()
                    .filter(match -> match.scenario() == scenario)
                    .toList();
            if (onlyDuels) {
                page.table(table(matches));
            } else if (matches.stream().anyMatch(match -> match.shift().value() != 0)) {
                page.say(scenario.label() + ":").table(table(matches));
            } else if (!matches.isEmpty()) {
                page.say(scenario.label() + ": no win rate shifts.");
            }
        }
        page.bullets(remarks(onlyDuels));
        if (!balance.matches().isEmpty()) {
            page.say(
                    "Shifts are in points of the fighter's win rate, with the same luck before and after: "
                            + SharedReportSections.conditions(
                                    balance.arena(), balance.difficulty(), balance.start(), balance.seed())
                            + ".",
                    ReportPage.Tone.FAINT);
        }
        if (!unmeasured.isEmpty()) {
            page.heading("Not measured").bullets(unmeasured);
            if (failsForUnmeasured()) {
                page.say("Correct any errors and try the rest in the game. Then pass it with --allow-unmeasured.");
            }
        }
        if (!balance.matches().isEmpty()) {
            SharedReportSections.assumptions(page, notes, assumed);
        }
        return page;
    }

    /** Writes the report's fields to the current JSON object. */
    void addTo(JsonObject json) {
        json.with("balance", balance)
                .with("notFought", unmeasured)
                .with("assumptions", SharedReportSections.sentences(notes, assumed));
    }

    private boolean failsForUnmeasured() {
        return balance.limits().isGate() && !balance.allowUnmeasured() && !unmeasured.isEmpty();
    }

    private String verdict() {
        String gate = balance.limits().isGate()
                ? (balance.passed() ? "Passed" : "Failed") + " the limit of " + limits() + ". "
                : "";
        String gaps = unmeasured.isEmpty()
                ? ""
                : " " + EnglishWords.count(unmeasured.size(), "change") + " could not be measured.";
        return gate + finding() + gaps;
    }

    private String limits() {
        return Stream.of(
                        balance.maxShift().map(limit -> points(limit)),
                        balance.maxEasier().map(limit -> points(limit) + " easier"),
                        balance.maxHarder().map(limit -> points(limit) + " harder"))
                .flatMap(Optional::stream)
                .collect(Collectors.joining(" and "));
    }

    private static String points(double limit) {
        String number = NumberText.brief(limit * 100);
        return number + (number.equals("1") ? " point" : " points");
    }

    /** Names what breaks a limit before what is merely large. */
    private String finding() {
        BalanceLimits limits = balance.limits();
        Optional<BalanceComparison.Match> largest = balance.matches().stream()
                .max(Comparator.comparing((BalanceComparison.Match match) -> limits.areExceededBy(match.harderBy()))
                        .thenComparingDouble(match -> Math.abs(match.shift().value())));
        boolean exceeds =
                largest.filter(match -> limits.areExceededBy(match.harderBy())).isPresent();
        if (!balance.decisive().isEmpty() && !exceeds) {
            return "A change settles the fights of "
                    + EnglishWords.shortList(
                            balance.decisive().stream()
                                    .map(DecisiveBalanceChange::fighter)
                                    .distinct()
                                    .toList(),
                            "and",
                            MOST_NAMED)
                    + ".";
        }
        return largest.map(match -> match.shift().value() == 0
                        ? "No win rate shifts."
                        : "The largest shift " + (exceeds ? "past it " : "") + "is "
                                + SharedReportSections.points(match.shift().value()) + " points, for " + match.fighter()
                                + " against " + match.against() + ", which makes the game "
                                + direction(match.harderBy()) + ".")
                .orElse(unmeasured.isEmpty() ? "No fighter changed." : "No fighter was compared.");
    }

    private String sentence(DecisiveBalanceChange change) {
        return change.fighter() + " " + change.reason() + ". That counts as 100 points " + direction(change.harderBy())
                + (balance.limits().areExceededBy(change.harderBy()) ? ", and fails." : ".");
    }

    private static String direction(double harderBy) {
        return harderBy > 0 ? "harder" : "easier";
    }

    private ReportTable table(List<BalanceComparison.Match> matches) {
        ReportTable table =
                new ReportTable().words("Fighter", "Against").figures("Before", "After", "Shift", "95% interval");
        if (balance.limits().isGate()) {
            table.words("Gate");
        }
        for (BalanceComparison.Match match : matches) {
            List<String> cells = new ArrayList<>(List.of(
                    match.fighter(),
                    match.against(),
                    NumberText.percent(match.before(), 1),
                    NumberText.percent(match.after(), 1),
                    SharedReportSections.points(match.shift().value()),
                    SharedReportSections.pointsInterval(match.shift())));
            if (balance.limits().isGate()) {
                cells.add((balance.limits().areExceededBy(match.harderBy()) ? "fails" : "passes")
                        + (match.isCloseTo(balance.limits()) ? " narrowly" : ""));
            }
            table.row(cells);
        }
        return table;
    }

    private List<String> remarks(boolean onlyDuels) {
        List<String> remarks = new ArrayList<>(balance.matches().stream()
                .filter(match -> !match.alike().isEmpty())
                .map(match -> match.fighter() + " also stands for "
                        + EnglishWords.shortList(match.alike(), "and", MOST_NAMED) + ".")
                .distinct()
                .toList());
        List<String> friends = balance.matches().stream()
                .filter(match -> match.role() != FighterRole.ENEMY)
                .map(BalanceComparison.Match::fighter)
                .distinct()
                .toList();
        if (!friends.isEmpty()) {
            remarks.add("On the player's side, where a gain makes the game easier: "
                    + EnglishWords.shortList(friends, "and", MOST_NAMED) + ".");
        }
        if (!onlyDuels) {
            remarks.add("Outside a plain duel, both sides' health is scaled to even the fight.");
        }
        return remarks;
    }
}
