package aiprof.simulator.study.advice;

import aiprof.model.profile.melee.MeleeProfile;
import aiprof.model.profile.melee.Technique;
import aiprof.model.source.NumberText;
import aiprof.model.source.SourceRange;
import aiprof.model.workspace.Workspace;
import aiprof.simulator.run.result.TechniqueStatistics;
import java.util.Optional;

/**
 * What a run of duels shows to be in the way of a technique.
 *
 * @param obstacle a short key for the first thing in the way; {@code none} where nothing is
 * @param assumed whether it rests on an assumed value
 * @param origin the value in question
 * @param tally empty if the fighter does not have the technique
 */
public record TechniqueVerdict(
        String technique,
        String obstacle,
        String message,
        boolean assumed,
        SourceRange origin,
        Optional<TechniqueStatistics> tally,
        Optional<Elsewhere> elsewhere) {
    /** The profile that has a technique which the fighter lacks, and how to give it that profile. */
    public record Elsewhere(Workspace workspace, MeleeProfile profile, String advice) {}

    public boolean everChosen() {
        return tally.filter(counts -> counts.chosen() > 0).isPresent();
    }

    /** Whether it is about this technique, in the fighter's profile or in a changed copy. */
    public boolean isAbout(Technique other) {
        return tally.map(counts -> counts.origin().equals(other.sourceRange())
                        && counts.name().equals(other.name().toString()))
                .orElseGet(() -> TechniqueVerdictFinder.isCalled(other, technique));
    }

    /** This verdict, once a field is known to be at fault: it names the reason for a weight of 0 that the field gives. */
    public TechniqueVerdict given(String tag) {
        return tally.stream()
                .filter(unused -> everChosen())
                .flatMap(counts -> counts.zeroedBy().keySet().stream()
                        .filter(reason -> TechniqueRemedy.of(reason).tag().equals(tag))
                        .map(reason -> new TechniqueVerdict(
                                technique,
                                reason.key(),
                                "It was chosen " + NumberText.count(counts.chosen()) + " times, and had no weight at "
                                        + NumberText.count(counts.zeroedBy().getOrDefault(reason, 0L))
                                        + " other picks, because " + reason.meaning() + ".",
                                TechniqueRemedy.of(reason).geometric(),
                                origin,
                                tally,
                                elsewhere)))
                .findFirst()
                .orElse(this);
    }
}
