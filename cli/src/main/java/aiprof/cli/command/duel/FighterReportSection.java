package aiprof.cli.command.duel;

import aiprof.cli.report.ReportPage;
import aiprof.cli.report.ReportTable;
import aiprof.cli.report.simulation.SharedReportSections;
import aiprof.model.profile.melee.TechniqueBranch;
import aiprof.model.source.EnglishWords;
import aiprof.model.source.NumberText;
import aiprof.simulator.run.result.DefenceTotals;
import aiprof.simulator.run.result.FighterStatistics;
import aiprof.simulator.run.result.PartnerActionStatistics;
import aiprof.simulator.run.result.TechniqueStatistics;
import aiprof.simulator.run.result.UnusedTechniques;
import aiprof.simulator.run.stats.OrderIndependentSums;
import aiprof.simulator.world.TechniqueAbortReason;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/** One fighter's part of a duel's report. */
record FighterReportSection(FighterStatistics fighter, List<UnusedTechniques> unusedTechniques, long duels) {
    /** A rate over fewer shots is shown with their number. */
    private static final int ENOUGH_SHOTS = 30;

    void addTo(ReportPage page, int copies) {
        page.heading(fighter.side().toUpperCase(Locale.ROOT) + ": " + fighter.name()
                + (fighter.reinforcement() ? ", as a reinforcement" : "")
                + (copies > 1 ? " (the first of " + copies + ")" : ""));
        page.say(SharedReportSections.profiles(fighter.lineup()), ReportPage.Tone.FAINT)
                .say(exchange());
        weighedLists(fighter)
                .forEach(list -> page.chart("weights", fighter.side(), list)
                        .table(techniques(list.get(0).branch(), list)));
        page.bullets(unusedTechniques.stream()
                .map(unused -> "Never chosen: " + String.join(", ", unused.names()) + ". " + unused.reason())
                .toList());
        if (!fighter.actions().isEmpty()) {
            page.chart("actions", fighter.side(), fighter.actions()).table(actions());
        }
        addAim(page);
    }

    /** The fighter's attacks, evades and maneuvers, without any list that was never weighed. */
    static Stream<List<TechniqueStatistics>> weighedLists(FighterStatistics fighter) {
        return Stream.of(TechniqueBranch.values())
                .map(branch -> fighter.techniques().stream()
                        .filter(technique -> technique.branch() == branch)
                        .toList())
                .filter(list -> list.stream()
                        .anyMatch(technique ->
                                technique.chosen() > 0 || !technique.zeroedBy().isEmpty()));
    }

    private String exchange() {
        DefenceTotals defence = fighter.defence();
        List<String> sources = fighter.damageDealt().entrySet().stream()
                .map(dealt -> perDuel(dealt.getValue()) + " damage by " + EnglishWords.key(dealt.getKey()) + "s")
                .toList();
        List<String> clauses = new ArrayList<>(
                List.of(sources.isEmpty() ? "deals no damage" : "deals " + EnglishWords.list(sources, "and")));
        addIfAny(clauses, "takes %s blows", defence.blowsTaken());
        addIfAny(clauses, "blocks %s", defence.blocks());
        addIfAny(clauses, "evades %s times", defence.evades());
        addIfAny(clauses, "dodges gunfire %s times", defence.gunfireDodges());
        addIfAny(clauses, "falls %s times", defence.knockdowns());
        addIfAny(clauses, "takes %s on its shield", defence.shieldAbsorbed());
        return "In the mean duel it " + String.join("; ", clauses) + ".";
    }

    private void addIfAny(List<String> clauses, String clause, long total) {
        if (!perDuel(total).equals("0.0")) {
            clauses.add(clause.replace("%s", perDuel(total)));
        }
    }

    private ReportTable techniques(TechniqueBranch branch, List<TechniqueStatistics> list) {
        String heading = EnglishWords.key(branch).substring(0, 1).toUpperCase(Locale.ROOT)
                + EnglishWords.key(branch).substring(1) + "s";
        ReportTable table = new ReportTable()
                .words(heading)
                .figures("Weight", "Mean", "Share", "Chosen", "Done", "Abort", "Land", "Damage")
                .words("Ruled out by");
        for (TechniqueStatistics technique : list) {
            boolean attack = branch == TechniqueBranch.ATTACK;
            table.row(
                    technique.name(),
                    Long.toString(technique.baseWeight()),
                    NumberText.fixed(technique.meanWeight(), 1),
                    NumberText.percent(technique.share(), 1),
                    NumberText.count(technique.chosen()),
                    ofPicks(technique.performed(), technique),
                    ofPicks(technique.aborted(), technique),
                    attack ? ofPicks(technique.landed(), technique) : "-",
                    attack ? perDuel(technique.damage()) : "-",
                    ruledOutBy(technique));
        }
        return table;
    }

    private static String ruledOutBy(TechniqueStatistics technique) {
        return technique.lacksDirectLink()
                ? TechniqueAbortReason.NO_DIRECT_LINK.key()
                : technique
                        .mainZeroReason()
                        .map(reason -> reason.key() + " " + NumberText.percent(technique.mainZeroShare(), 0))
                        .orElse("");
    }

    private ReportTable actions() {
        ReportTable table = new ReportTable()
                .words("Actions")
                .figures("Share", "Starts a duel")
                .words("Mostly ruled out by");
        for (PartnerActionStatistics action : fighter.actions()) {
            table.row(
                    action.name(),
                    NumberText.percent(action.share(), 1),
                    perDuel(action.started()),
                    action.ruledOutBy().keySet().stream().findFirst().orElse(""));
        }
        return table;
    }

    private void addAim(ReportPage page) {
        fighter.aim().ifPresent(aim -> page.chart("aim", fighter.side(), aim, ENOUGH_SHOTS));
        ReportTable table = SharedReportSections.aimTable("Aim");
        fighter.aim().ifPresent(aim -> table.row(SharedReportSections.aimRow("In the fight", aim)));
        fighter.crossingAim().ifPresent(aim -> table.row(SharedReportSections.aimRow("At a crossing target", aim)));
        page.table(table);
        fighter.aim()
                .ifPresent(aim -> page.say(SharedReportSections.errorSources(aim))
                        .say("Hit rate by range: "
                                + aim.byRange().stream()
                                        .map(band -> NumberText.percent(band.hitRate(), 0) + " at " + band.from()
                                                + band.to()
                                                        .map(end -> "-" + end)
                                                        .orElse("+") + " u"
                                                + (band.shots() < ENOUGH_SHOTS
                                                        ? " (only " + EnglishWords.count(band.shots(), "shot") + ")"
                                                        : ""))
                                        .collect(Collectors.joining(", "))
                                + "."));
    }

    private static String ofPicks(long count, TechniqueStatistics technique) {
        return technique.chosen() == 0
                ? "-"
                : NumberText.percent(OrderIndependentSums.mean((double) count, technique.chosen()), 0);
    }

    private String perDuel(long total) {
        return NumberText.fixed(OrderIndependentSums.mean((double) total, duels), 1);
    }
}
