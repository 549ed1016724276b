package aiprof.simulator.study.why;

import aiprof.model.source.EnglishWords;
import aiprof.model.source.SpellingSuggester;
import aiprof.model.source.UsageException;
import aiprof.simulator.run.DuelRunSettings;
import aiprof.simulator.run.result.DuelBatchResult;
import aiprof.simulator.run.result.TechniqueStatistics;
import aiprof.simulator.setup.FightSettings;
import aiprof.simulator.setup.Fighter;
import aiprof.simulator.study.DuelStudy;
import aiprof.simulator.study.advice.TechniqueVerdictFinder;
import aiprof.simulator.world.SimMath;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.Optional;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/**
 * Answers "why does it not...?" for a symptom or a technique.
 *
 * @param answers for a symptom, with the likeliest cause first
 * @param countedDuels the number of fights behind each count
 * @param duels those of the fight as it was asked for
 */
public record WhyStudy(List<WhyAnswer> answers, long countedDuels, DuelBatchResult duels) {
    private static final int USUAL_DUELS = 200;
    private static final int LEAST_DUELS = 40;
    private static final int MOST_DUELS = 10_000;

    /** An ordinary value is taken for a mistake if changing it multiplies the count by this much. */
    private static final int TELLING_FACTOR = 5;

    /** A symptom in lower case is always the symptom. In another case, it is a technique's name if a fighter has one. */
    public static WhyStudy run(
            String question,
            List<Fighter> sideA,
            List<Fighter> sideB,
            FightSettings settings,
            DuelRunSettings plan,
            NewErrorCheck errors) {
        int counted = plan.duels() == 0
                ? USUAL_DUELS
                : (int) SimMath.clamp((double) (plan.duels() + plan.duels() % 2), LEAST_DUELS, MOST_DUELS);
        return answer(question, sideA, sideB, settings, plan, new RemedySearch(counted, errors, plan.monitor()));
    }

    static WhyStudy answer(
            String question,
            List<Fighter> sideA,
            List<Fighter> sideB,
            FightSettings settings,
            DuelRunSettings plan,
            RemedySearch search) {
        DuelRunSettings trials = plan.withDuels(search.duels());
        List<Sides> subjects = Stream.concat(subjects(sideA, sideB, 0), subjects(sideB, sideA, 1))
                .toList();
        Optional<Symptom> symptom = Symptom.named(question)
                .filter(named -> question.equals(EnglishWords.key(named))
                        || subjects.stream()
                                .flatMap(sides -> sides.subject().melee().stream())
                                .flatMap(melee -> melee.techniques().stream())
                                .noneMatch(technique -> TechniqueVerdictFinder.isCalled(technique, question)));
        if (symptom.isPresent() && subjects.isEmpty()) {
            throw new UsageException(
                    "--why " + question + " is about the game's AI, and only sparring partners fight here.");
        }
        DuelBatchResult result =
                DuelStudy.run(sideA, sideB, settings, symptom.isPresent() && plan.duels() == 0 ? trials : plan);
        List<WhyAnswer> answers = new ArrayList<>();
        if (symptom.isPresent()) {
            List<Ranked> ranked = new ArrayList<>();
            subjects.stream()
                    .filter(sides -> sides.side() == subjects.get(0).side())
                    .forEach(sides -> ranked.addAll(
                            ofSymptom(symptom.get(), new WhyAnswerBuilder(sides, settings, trials), search)));
            ranked.stream().sorted(Ranked.LIKELIEST).forEach(each -> answers.add(each.answer()));
        } else {
            for (Sides sides : subjects) {
                answers.addAll(ofTechnique(question, result, new WhyAnswerBuilder(sides, settings, trials), search));
            }
            if (answers.isEmpty()) {
                throw unknown(question, result);
            }
        }
        return new WhyStudy(List.copyOf(answers), search.duels(), result);
    }

    /**
     * An answer, and what makes it likelier than another.
     *
     * @param remaining the share of the last step's count with the advice that there is without it
     */
    private record Ranked(WhyAnswer answer, int rank, boolean foreign, double remaining) {
        static final Comparator<Ranked> LIKELIEST = Comparator.comparingInt(Ranked::rank)
                .thenComparing(Ranked::foreign)
                .thenComparingDouble(Ranked::remaining);

        static final int SURE = 0;
        static final int LIKELY = 1;
        static final int POSSIBLE = 2;
        static final int IMPROVEMENT = 3;
        static final int NO_ADVICE = 4;
    }

    private static Stream<Sides> subjects(List<Fighter> own, List<Fighter> enemies, int side) {
        return IntStream.range(0, own.size())
                .filter(member -> own.indexOf(own.get(member)) == member
                        && own.get(member).partner().isEmpty())
                .mapToObj(member -> new Sides(own, enemies, member, side));
    }

    private static List<Ranked> ofSymptom(Symptom symptom, WhyAnswerBuilder answers, RemedySearch search) {
        Sides sides = answers.given();
        AbilityFightChooser situations = new AbilityFightChooser(sides, answers.settings());
        List<RemedySearch.Findings> all = symptom
                .abilities(
                        sides.subject().weapon().isPresent(),
                        answers.settings().start().isAware(sides.side()))
                .stream()
                .map(ability -> search.run(situations.of(ability), List.of()))
                .toList();
        List<Ranked> ranked = new ArrayList<>();
        NonHostileTeamCause.of(sides)
                .filter(unused -> symptom.needsHostility())
                .ifPresent(cause -> all.stream()
                        .filter(findings -> findings.counts().successes() > 0)
                        .limit(1)
                        .forEach(findings -> ranked.add(new Ranked(
                                answers.ofTeam(cause, findings),
                                cause.isSurelyAMistake() ? Ranked.SURE : Ranked.POSSIBLE,
                                false,
                                0))));
        MisspeltName.in(sides.subject())
                .filter(unused -> all.get(0).situation().ability() == Ability.SHOOT)
                .map(name ->
                        search.run(name.without(all.get(0).situation()), List.of(name.correction(sides.subject()))))
                .filter(findings -> findings.advised()
                        .filter(tried -> tried.remedy().suspicion() == MistakeLikelihood.EDITED)
                        .isPresent())
                .ifPresent(findings -> ranked.add(new Ranked(answers.ofSymptom(findings), Ranked.POSSIBLE, false, 0)));
        for (RemedySearch.Findings findings : all) {
            double remaining = findings.advised()
                    .map(tried -> (double) findings.counts().successes()
                            / (double) tried.counts().successes())
                    .orElse(1.0);
            ranked.add(new Ranked(
                    answers.ofSymptom(findings),
                    rankOf(findings, remaining),
                    findings.situation().foreign(),
                    remaining));
        }
        return ranked;
    }

    private static int rankOf(RemedySearch.Findings findings, double remaining) {
        MistakeLikelihood suspicion =
                findings.advised().map(tried -> tried.remedy().suspicion()).orElse(null);
        if (suspicion == null) {
            return Ranked.NO_ADVICE;
        }
        if (suspicion == MistakeLikelihood.EDITED) {
            return Ranked.SURE;
        }
        boolean telling = suspicion == MistakeLikelihood.ORDINARY
                && !findings.situation().foreign()
                && remaining * TELLING_FACTOR <= 1;
        return telling || (suspicion.isGrounded() && remaining <= 2.0 / 3) ? Ranked.LIKELY : Ranked.IMPROVEMENT;
    }

    private static List<WhyAnswer> ofTechnique(
            String name, DuelBatchResult result, WhyAnswerBuilder answers, RemedySearch search) {
        Sides sides = answers.given();
        AbilityFightChooser situations = new AbilityFightChooser(sides, answers.settings());
        return TechniqueVerdictFinder.of(
                        name, sides.subject(), result.fighters().get(sides.subjectBody()))
                .stream()
                .map(verdict -> {
                    AbilityTestFight situation = situations.ofTechnique(verdict::isAbout, verdict.everChosen());
                    return answers.ofTechnique(
                            verdict,
                            search.run(
                                    situation,
                                    IndirectTechniqueRemedyFinder.of(verdict, situation, situations.gunman())));
                })
                .toList();
    }

    private static UsageException unknown(String name, DuelBatchResult result) {
        List<String> symptoms =
                Stream.of(Symptom.values()).map(EnglishWords::key).toList();
        List<String> techniques = result.fighters().stream()
                .flatMap(fighter -> fighter.techniques().stream())
                .map(TechniqueStatistics::name)
                .distinct()
                .toList();
        return new UsageException("No melee profile has a technique called " + EnglishWords.quote(name) + "."
                + SpellingSuggester.nearest(
                                name,
                                Stream.concat(symptoms.stream(), techniques.stream())
                                        .toList())
                        .map(near -> " " + SpellingSuggester.didYouMean(EnglishWords.quote(near)))
                        .orElse("")
                + "\nThe symptoms are " + EnglishWords.list(symptoms, "and") + "."
                + (techniques.isEmpty()
                        ? ""
                        : " These fighters have " + EnglishWords.shortList(techniques, "and", 30) + "."));
    }
}
