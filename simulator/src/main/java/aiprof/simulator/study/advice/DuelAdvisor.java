package aiprof.simulator.study.advice;

import aiprof.model.mechanics.fighter.DefaultProfiles;
import aiprof.model.mechanics.moves.MeleeMoveMetadata;
import aiprof.model.mechanics.moves.ZeroWeightReason;
import aiprof.model.profile.game.SpawnFlag;
import aiprof.model.profile.melee.TechniqueBranch;
import aiprof.model.source.EnglishWords;
import aiprof.model.source.NumberText;
import aiprof.model.source.SourceRange;
import aiprof.simulator.run.result.Advice;
import aiprof.simulator.run.result.FighterStatistics;
import aiprof.simulator.run.result.TechniqueStatistics;
import aiprof.simulator.run.stats.OrderIndependentSums;
import aiprof.simulator.setup.Fighter;
import aiprof.simulator.world.TechniqueAbortReason;
import java.util.ArrayList;
import java.util.Collections;
import java.util.Comparator;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.TreeMap;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/** Suggests changes to the profiles from the results of a duel. */
public final class DuelAdvisor {
    /** Fewer picks than this are too few to judge by. */
    private static final int ENOUGH_PICKS = 100;

    private static final int LEAST_RIVALS = 3;
    private static final int MOST_NAMED = 3;
    private static final double RARELY = 0.15;

    private final Fighter fighter;
    private final FighterStatistics result;
    private final List<Advice> found = new ArrayList<>();

    private DuelAdvisor(Fighter fighter, FighterStatistics result) {
        this.fighter = fighter;
        this.result = result;
    }

    /** Built-in profiles cannot be edited, so they get no advice. Of identical fighters, the first is used. */
    public static List<Advice> ofDuel(List<Fighter> fighters, List<FighterStatistics> results) {
        List<Advice> all = new ArrayList<>();
        Set<List<String>> seen = new HashSet<>();
        for (int i = 0; i < fighters.size(); i++) {
            Fighter fighter = fighters.get(i);
            // The same name on the other side differs only where --set has left a note.
            if (seen.add(List.of(fighter.name(), fighter.notes().toString()))) {
                new DuelAdvisor(fighter, results.get(i))
                        .gather().stream()
                                .filter(advice -> !DefaultProfiles.supplied(advice.origin()))
                                .forEach(all::add);
            }
        }
        return List.copyOf(all);
    }

    private List<Advice> gather() {
        if (fighter.spawn().flags().has(SpawnFlag.Unkillable)) {
            add(
                    "unkillable",
                    fighter.spawn().flags().sourceRange(),
                    "It is Unkillable, so no blow or shot can beat it, and the win rate says little of its strength. Clear that flag to measure it.");
        }
        for (TechniqueBranch branch : List.of(TechniqueBranch.ATTACK, TechniqueBranch.EVADE)) {
            List<TechniqueStatistics> list = result.techniques().stream()
                    .filter(technique -> technique.branch() == branch)
                    .toList();
            if (list.stream().mapToLong(TechniqueStatistics::chosen).sum() >= ENOUGH_PICKS) {
                list.forEach(technique -> judge(technique, list.size()));
                judgeAborts(list);
                judgeLinks(list);
            } else if (list.stream().allMatch(technique -> technique.chosen() == 0)) {
                list.stream()
                        .filter(technique -> technique
                                .mainZeroReason()
                                .filter(ZeroWeightReason::isPermanent)
                                .isPresent())
                        .forEach(this::neverChosen);
            }
        }
        if (result.aim().isPresent() && fighter.cannotUseItsClips()) {
            var type = fighter.weapon().orElseThrow().reloadAnimationType();
            add(
                    "never-reloads",
                    type.sourceRange(),
                    "It has only the rounds in its gun, since no " + type
                            + " animation of its class fills it. Add one to the class's animation set, or name a ReloadAnimationType that the set has.");
        }
        result.crossingAim().ifPresent(aim -> {
            AimAdvisor.lead(fighter, aim).ifPresent(found::add);
            if (aim.shots() == 0 && result.aim().isEmpty()) {
                found.add(AimAdvisor.neverFires(fighter));
            }
        });
        return found;
    }

    private void judge(TechniqueStatistics technique, int listSize) {
        String name = EnglishWords.quote(technique.name());
        if (technique.chosen() == 0) {
            neverChosen(technique);
        }
        if (technique.share() > 0.5 && listSize >= LEAST_RIVALS) {
            add(
                    "dominates",
                    technique.origin(),
                    name + " takes " + NumberText.percent(technique.share(), 0) + " of the picks among " + listSize
                            + " " + EnglishWords.key(technique.branch()) + "s.");
        }
        if (technique.performed() >= ENOUGH_PICKS && technique.landed() < RARELY * (double) technique.performed()) {
            openingAttack(technique).ifPresent(attack -> rarelyLands(technique));
        }
    }

    private Optional<MeleeMoveMetadata> openingAttack(TechniqueStatistics technique) {
        return fighter
                .melee()
                .orElseThrow()
                .techniques()
                .get(result.techniques().indexOf(technique))
                .moves()
                .stream()
                .flatMap(move -> move.knownType().stream())
                .map(MeleeMoveMetadata::of)
                .filter(MeleeMoveMetadata::isAttackOrThrow)
                .findFirst();
    }

    private void rarelyLands(TechniqueStatistics technique) {
        double share = OrderIndependentSums.mean((double) technique.landed(), technique.performed());
        add(
                "rarely-lands",
                technique.origin(),
                EnglishWords.quote(technique.name()) + " lands only " + NumberText.percent(share, 0)
                        + " of the times that it is played.");
    }

    /** Reports techniques that abort for the same reason as one finding, at the line of the worst. */
    private void judgeAborts(List<TechniqueStatistics> list) {
        Map<TechniqueAbortReason, List<TechniqueStatistics>> byReason = list.stream()
                .filter(technique -> technique.chosen() >= ENOUGH_PICKS
                        && !technique.lacksDirectLink()
                        && abortShare(technique) > 0.5)
                .collect(Collectors.groupingBy(
                        technique -> avoidableAborts(technique)
                                .findFirst()
                                .orElseThrow()
                                .getKey(),
                        TreeMap::new,
                        Collectors.toList()));
        byReason.forEach((reason, alike) -> {
            TechniqueStatistics worst = Collections.max(alike, Comparator.comparingDouble(DuelAdvisor::abortShare));
            List<String> others = alike.stream()
                    .filter(other -> !other.equals(worst))
                    .map(other -> EnglishWords.quote(other.name()))
                    .toList();
            String message = EnglishWords.quote(worst.name()) + " aborts " + NumberText.percent(abortShare(worst), 0)
                    + " of the time, mostly because " + reason.meaning() + ". "
                    + (others.isEmpty()
                            ? ""
                            : "So " + (others.size() == 1 ? "does " : "do ")
                                    + EnglishWords.shortList(others, "and", MOST_NAMED) + ". ")
                    + TechniqueRemedy.of(reason).advice();
            add("mostly-aborts", worst.origin(), message.strip());
        });
    }

    private void judgeLinks(List<TechniqueStatistics> list) {
        List<TechniqueStatistics> cut =
                list.stream().filter(TechniqueStatistics::lacksDirectLink).toList();
        if (!cut.isEmpty()) {
            TechniqueAbortReason reason = TechniqueAbortReason.NO_DIRECT_LINK;
            List<String> names = cut.stream()
                    .map(technique -> EnglishWords.quote(technique.name()))
                    .toList();
            add(
                    reason.key(),
                    cut.get(0).origin(),
                    EnglishWords.shortList(names, "and", MOST_NAMED) + (cut.size() == 1 ? " is" : " are")
                            + " cut short, because " + reason.meaning() + ". "
                            + TechniqueRemedy.of(reason).advice());
        }
    }

    private static double abortShare(TechniqueStatistics technique) {
        return OrderIndependentSums.mean(
                (double) avoidableAborts(technique)
                        .mapToLong(Map.Entry::getValue)
                        .sum(),
                technique.chosen());
    }

    /** The commonest first. */
    private static Stream<Map.Entry<TechniqueAbortReason, Long>> avoidableAborts(TechniqueStatistics technique) {
        return technique.abortedBy().entrySet().stream()
                .filter(aborts -> !aborts.getKey().isRoutine());
    }

    private void neverChosen(TechniqueStatistics technique) {
        String why = technique.meanWeight() > 0 || technique.mainZeroReason().isEmpty()
                ? "its mean weight is only " + NumberText.brief(technique.meanWeight())
                : technique.mainZeroReason().get().meaning();
        add(
                "never-chosen",
                technique.origin(),
                EnglishWords.quote(technique.name()) + " was never chosen: " + why + ".");
    }

    private void add(String kind, SourceRange sourceRange, String message) {
        found.add(new Advice(kind, fighter.name(), message, sourceRange));
    }
}
