package aiprof.cli.duel;

import aiprof.cli.page.Page;
import aiprof.cli.page.Table;
import aiprof.cli.sim.Sections;
import aiprof.model.profile.melee.Branch;
import aiprof.model.source.Words;
import aiprof.simulator.insight.Figures;
import aiprof.simulator.result.ActionResult;
import aiprof.simulator.result.Defence;
import aiprof.simulator.result.FighterResult;
import aiprof.simulator.result.TechniqueResult;
import aiprof.simulator.stats.Sums;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.stream.Collectors;

/** One fighter's part of a duel's report. */
record FighterSection(FighterResult fighter, long duels) {

    void addTo(Page page, int copies) {
        page.heading(fighter.side().toUpperCase(Locale.ROOT) + ": " + fighter.name()
                + (fighter.reinforcement() ? ", as a reinforcement" : "")
                + (copies > 1 ? " (the first of " + copies + ")" : ""));
        page.say(Sections.profiles(fighter.lineup()), Page.Tone.FAINT).say(exchange());
        List<String> unused = new ArrayList<>();
        for (Branch branch : Branch.values()) {
            List<TechniqueResult> list = fighter.techniques().stream()
                    .filter(technique -> technique.branch() == branch)
                    .toList();
            if (list.stream()
                    .anyMatch(technique ->
                            technique.chosen() > 0 || !technique.zeroedBy().isEmpty())) {
                page.chart("weights", fighter.side(), list).table(techniques(branch, list));
            } else if (!list.isEmpty()) {
                unused.add(Words.count(list.size(), Words.key(branch)));
            }
        }
        if (!unused.isEmpty()) {
            page.say(
                    "Never called on: its " + Words.list(unused, "and") + ". --why TECHNIQUE gives the reason.",
                    Page.Tone.FAINT);
        }
        if (!fighter.actions().isEmpty()) {
            page.chart("actions", fighter.side(), fighter.actions()).table(actions());
        }
        addAim(page);
    }

    private String exchange() {
        Defence defence = fighter.defence();
        List<String> sources = fighter.damageDealt().entrySet().stream()
                .map(dealt -> perDuel(dealt.getValue()) + " damage by " + Words.key(dealt.getKey()) + "s")
                .toList();
        List<String> clauses =
                new ArrayList<>(List.of(sources.isEmpty() ? "deals no damage" : "deals " + Words.list(sources, "and")));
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

    private Table techniques(Branch branch, List<TechniqueResult> list) {
        String heading = Words.key(branch).substring(0, 1).toUpperCase(Locale.ROOT)
                + Words.key(branch).substring(1) + "s";
        Table table = new Table()
                .words(heading)
                .figures("Weight", "Mean", "Share", "Chosen", "Done", "Abort", "Land", "Damage")
                .words("Ruled out by");
        for (TechniqueResult technique : list) {
            boolean attack = branch == Branch.ATTACK;
            table.row(
                    technique.name(),
                    Long.toString(technique.baseWeight()),
                    Figures.fixed(technique.meanWeight(), 1),
                    Figures.percent(technique.share(), 1),
                    Figures.count(technique.chosen()),
                    ofPicks(technique.performed(), technique),
                    ofPicks(technique.aborted(), technique),
                    attack ? ofPicks(technique.landed(), technique) : "-",
                    attack ? perDuel(technique.damage()) : "-",
                    technique
                            .mainZeroReason()
                            .map(reason -> reason.key() + " " + Figures.percent(technique.mainZeroShare(), 0))
                            .orElse(""));
        }
        return table;
    }

    private Table actions() {
        Table table =
                new Table().words("Actions").figures("Share", "Starts a duel").words("Mostly ruled out by");
        for (ActionResult action : fighter.actions()) {
            table.row(
                    action.name(),
                    Figures.percent(action.share(), 1),
                    perDuel(action.started()),
                    action.ruledOutBy().keySet().stream().findFirst().orElse(""));
        }
        return table;
    }

    private void addAim(Page page) {
        fighter.aim().ifPresent(aim -> page.chart("aim", fighter.side(), aim));
        Table table = Sections.aimTable("Aim");
        fighter.aim().ifPresent(aim -> table.row(Sections.aimRow("In the fight", aim)));
        fighter.crossingAim().ifPresent(aim -> table.row(Sections.aimRow("At a crossing target", aim)));
        page.table(table);
        fighter.aim()
                .ifPresent(aim -> page.say(Sections.errorSources(aim))
                        .say("Hit rate by range: "
                                + aim.byRange().stream()
                                        .map(band -> Figures.percent(band.hitRate(), 0) + " at " + band.from()
                                                + band.to()
                                                        .map(end -> "-" + end)
                                                        .orElse("+") + " u")
                                        .collect(Collectors.joining(", "))
                                + "."));
    }

    private static String ofPicks(long count, TechniqueResult technique) {
        return technique.chosen() == 0 ? "-" : Figures.percent(Sums.mean((double) count, technique.chosen()), 0);
    }

    private String perDuel(long total) {
        return Figures.fixed(Sums.mean((double) total, duels), 1);
    }
}
