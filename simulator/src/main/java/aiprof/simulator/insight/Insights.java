package aiprof.simulator.insight;

import aiprof.model.defaults.Defaults;
import aiprof.model.moves.ZeroReason;
import aiprof.model.profile.melee.Branch;
import aiprof.model.source.Origin;
import aiprof.model.source.Words;
import aiprof.simulator.result.FighterResult;
import aiprof.simulator.result.Insight;
import aiprof.simulator.result.TechniqueResult;
import aiprof.simulator.roster.Fighter;
import aiprof.simulator.stats.Sums;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Set;

/** Picks out what a designer would want to change after a duel. */
public final class Insights {
    /** Fewer picks than this are too few to judge by. */
    private static final int ENOUGH_PICKS = 100;

    private static final int LEAST_RIVALS = 3;

    private final Fighter fighter;
    private final FighterResult result;
    private final List<Insight> found = new ArrayList<>();

    private Insights(Fighter fighter, FighterResult result) {
        this.fighter = fighter;
        this.result = result;
    }

    /** Built-in profiles are nobody's to change, so nothing is said of them. Copies of a fighter are judged by the first. */
    public static List<Insight> ofDuel(List<Fighter> fighters, List<FighterResult> results) {
        List<Insight> all = new ArrayList<>();
        Set<List<String>> seen = new HashSet<>();
        for (int i = 0; i < fighters.size(); i++) {
            for (Insight insight : new Insights(fighters.get(i), results.get(i)).gather()) {
                if (!Defaults.supplied(insight.origin())
                        && seen.add(List.of(
                                insight.fighter(),
                                insight.kind(),
                                insight.origin().toString(),
                                insight.message().replaceAll("[\\d.]+(%| u)", "")))) {
                    all.add(insight);
                }
            }
        }
        return List.copyOf(all);
    }

    private List<Insight> gather() {
        for (Branch branch : List.of(Branch.ATTACK, Branch.EVADE)) {
            List<TechniqueResult> list = result.techniques().stream()
                    .filter(technique -> technique.branch() == branch)
                    .toList();
            if (list.stream().mapToLong(TechniqueResult::chosen).sum() >= ENOUGH_PICKS) {
                list.forEach(technique -> judge(technique, list.size()));
            } else if (list.stream().allMatch(technique -> technique.chosen() == 0)) {
                list.stream()
                        .filter(technique -> technique
                                .mainZeroReason()
                                .filter(ZeroReason::isPermanent)
                                .isPresent())
                        .forEach(this::neverChosen);
            }
        }
        result.crossingAim().ifPresent(aim -> {
            AimInsights.lead(fighter, aim).ifPresent(found::add);
            if (aim.shots() == 0 && result.aim().isEmpty()) {
                add(
                        "never-fires",
                        fighter.weapon().orElseThrow().firingModes().get(0).origin(),
                        "It never fired this weapon, in the fight or at a practice target. Run 'aiprof validate' on the weapon.");
            }
        });
        return found;
    }

    private void judge(TechniqueResult technique, int listSize) {
        String name = Words.quote(technique.name());
        if (technique.chosen() == 0) {
            neverChosen(technique);
        }
        if (technique.share() > 0.5 && listSize >= LEAST_RIVALS) {
            add(
                    "dominates",
                    technique.origin(),
                    name + " takes " + Figures.percent(technique.share(), 0) + " of the picks among " + listSize + " "
                            + Words.key(technique.branch()) + "s.");
        }
        if (technique.chosen() >= ENOUGH_PICKS && 2 * technique.aborted() > technique.chosen()) {
            add(
                    "mostly-aborts",
                    technique.origin(),
                    name + " aborts " + Figures.percent(Sums.mean((double) technique.aborted(), technique.chosen()), 0)
                            + " of the time, mostly because "
                            + technique.mainAbortReason().orElseThrow().meaning() + ".");
        }
    }

    private void neverChosen(TechniqueResult technique) {
        String why = technique.meanWeight() > 0 || technique.mainZeroReason().isEmpty()
                ? "its mean weight is only " + Figures.brief(technique.meanWeight())
                : technique.mainZeroReason().get().meaning();
        add("never-chosen", technique.origin(), Words.quote(technique.name()) + " was never chosen: " + why + ".");
    }

    private void add(String kind, Origin origin, String message) {
        found.add(new Insight(kind, fighter.name(), message, origin));
    }
}
