package aiprof.simulator.study.why;

import aiprof.model.source.EnglishWords;
import aiprof.model.source.NumberText;
import aiprof.model.source.SourceRange;
import aiprof.simulator.run.DuelRunSettings;
import aiprof.simulator.run.MatchupComparison;
import aiprof.simulator.setup.FightSettings;
import aiprof.simulator.study.advice.TechniqueVerdict;
import java.util.List;
import java.util.Optional;
import java.util.stream.IntStream;

/** Words the findings about one fighter as answers, and measures what their advice does to the fight that was asked for. */
record WhyAnswerBuilder(Sides given, FightSettings settings, DuelRunSettings plan) {
    private static final int MOST_ALTERNATIVES = 2;

    WhyAnswer ofSymptom(RemedySearch.Findings findings) {
        AbilityStep weakest =
                findings.situation().ability().steps().get(findings.counts().weakestStep());
        boolean always = findings.counts().nearlyAlwaysSucceeds();
        return answer(
                findings,
                "",
                always ? "none" : EnglishWords.key(weakest),
                losses(findings),
                false,
                given.subject()
                        .piece(given.subject().subject())
                        .orElseThrow()
                        .profile()
                        .sourceRange());
    }

    /** The verdict stands unless the advice shows that a value elsewhere was in the way. */
    WhyAnswer ofTechnique(TechniqueVerdict verdict, RemedySearch.Findings findings) {
        TechniqueVerdict shown = findings.advised()
                .flatMap(tried -> tried.remedy().changes().stream()
                        .findFirst()
                        .filter(unused -> tried.remedy().suspicion().isGrounded()))
                .map(change -> verdict.given(change.field().replaceFirst(".*/", "")))
                .orElse(verdict);
        return answer(findings, shown.technique(), shown.obstacle(), shown.message(), shown.assumed(), shown.origin());
    }

    /** The fights that were counted are those of a hostile team, so they are the trial of this advice. */
    WhyAnswer ofTeam(NonHostileTeamCause cause, RemedySearch.Findings findings) {
        AbilityStepCounts hostile = findings.counts();
        AbilityStepCounts peaceful = hostile.withoutAnyStep();
        WhyAnswer.ValueChange change = new WhyAnswer.ValueChange(
                "Team", cause.team().name(), cause.hostile().name(), cause.origin());
        return new WhyAnswer(
                given.subject().name(),
                side(),
                "",
                "team",
                cause.message(),
                "Change Team from " + change.from() + " to " + change.to() + ", if it is meant to fight the player.",
                false,
                cause.origin(),
                "team",
                "Taking the player for an enemy",
                ("Duels make the sides hostile whatever their teams, so only the count with the change was fought. "
                                + findings.situation().description())
                        .strip(),
                steps(findings.situation().ability(), peaceful, Optional.of(hostile)),
                Optional.of(new WhyAnswer.AdviceEffect(
                        List.of(change), plan.duels(), hostile.gainOver(peaceful), Optional.empty())),
                List.of());
    }

    private WhyAnswer answer(
            RemedySearch.Findings findings,
            String technique,
            String obstacle,
            String message,
            boolean assumed,
            SourceRange subject) {
        Ability ability = findings.situation().ability();
        Optional<RemedySearch.Tried> advised = findings.advised();
        return new WhyAnswer(
                given.subject().name(),
                side(),
                technique,
                obstacle,
                message,
                advised.map(tried -> tried.remedy().advice()).orElse(""),
                assumed,
                advised.map(tried -> tried.remedy().origin()).orElse(subject),
                EnglishWords.key(ability),
                technique.isEmpty() ? ability.title() : EnglishWords.quote(technique),
                findings.situation().description(),
                steps(ability, findings.counts(), advised.map(RemedySearch.Tried::counts)),
                advised.map(tried -> new WhyAnswer.AdviceEffect(
                        tried.remedy().changes(),
                        plan.duels(),
                        tried.counts().gainOver(findings.counts()),
                        winRate(tried.remedy(), findings.situation()))),
                findings.helpful().stream()
                        .skip(1)
                        .limit(MOST_ALTERNATIVES)
                        .map(other -> new WhyAnswer.OtherAdvice(
                                other.remedy().advice(),
                                other.counts().successes(),
                                other.remedy().origin()))
                        .toList());
    }

    private Optional<MatchupComparison.Change> winRate(Remedy remedy, AbilityTestFight situation) {
        Sides changed = remedy.edit().apply(given);
        boolean sameFight = changed.own().size() == given.own().size()
                && changed.enemies().size() == given.enemies().size()
                && (changed.enemy().equals(given.enemy())
                        || (!remedy.changes().isEmpty()
                                && situation.sides().enemy().equals(given.enemy())));
        if (!sameFight || plan.monitor().wantsStop()) {
            return Optional.empty();
        }
        MatchupComparison.Change change = MatchupComparison.of(given.compile(settings), changed.compile(settings), plan)
                .winRate();
        return Optional.of(given.side() == 0 ? change : change.forOtherSide());
    }

    private static String losses(RemedySearch.Findings findings) {
        AbilityStepCounts counts = findings.counts();
        List<AbilityStep> steps = findings.situation().ability().steps();
        if (counts.total(0) == 0) {
            return "The enemy gave it no occasion.";
        }
        if (counts.nearlyAlwaysSucceeds()) {
            return "Nothing is in the way.";
        }
        int weakest = counts.weakestStep();
        String usual = findings.advised().isEmpty() ? steps.get(weakest).usualLoss() : "";
        return "The step that loses most is "
                + EnglishWords.quote(steps.get(weakest).label()) + ": " + NumberText.count(counts.total(weakest))
                + " of " + NumberText.count(counts.total(weakest - 1)) + "." + (usual.isEmpty() ? "" : " " + usual);
    }

    private static List<WhyAnswer.StepCount> steps(
            Ability ability, AbilityStepCounts counts, Optional<AbilityStepCounts> withAdvice) {
        return IntStream.range(0, counts.steps())
                .mapToObj(index -> new WhyAnswer.StepCount(
                        EnglishWords.key(ability.steps().get(index)),
                        ability.steps().get(index).label(),
                        counts.total(index),
                        withAdvice.map(changed -> changed.total(index))))
                .toList();
    }

    private String side() {
        return given.side() == 0 ? "a" : "b";
    }
}
