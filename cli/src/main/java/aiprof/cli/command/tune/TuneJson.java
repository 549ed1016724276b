package aiprof.cli.command.tune;

import aiprof.model.authoring.FileEdit;
import aiprof.model.field.FieldNode;
import aiprof.model.profile.ProfileKind;
import aiprof.model.source.SourceRange;
import aiprof.model.workspace.names.CatalogEntry;
import aiprof.simulator.run.stats.Estimate;
import aiprof.simulator.study.sensitivity.SensitivityEffect;
import aiprof.simulator.study.tune.TunableField;
import aiprof.simulator.study.tune.TunedMatchup;
import aiprof.simulator.study.tune.TuningCandidate;
import aiprof.simulator.study.tune.TuningGoal;
import aiprof.simulator.study.tune.TuningResult;
import aiprof.simulator.world.Difficulty;
import aiprof.simulator.world.senses.StartingAwareness;
import java.util.List;
import java.util.Optional;

/**
 * A tuning result, in the shape of its JSON output.
 *
 * @param values the answer, or else the closest that was found
 */
public record TuneJson(
        String fighter,
        String against,
        TuningGoal.Kind goal,
        double target,
        TuningResult.Status status,
        long seed,
        String arena,
        Difficulty difficulty,
        StartingAwareness start,
        int trials,
        Optional<TuningResult.Confirmation> confirmation,
        List<Value> values,
        List<Rank> ranking,
        List<FileEdit.Delivery> edits,
        List<String> notes) {

    /** One varied field. {@code sharedWith} names the other characters that use its profile. */
    public record Value(
            String profile,
            String field,
            double original,
            double value,
            double low,
            double high,
            Optional<SourceRange> origin,
            List<String> sharedWith) {}

    /** The change in win rate as a field goes from one value to another, and what shows an effect beyond luck. */
    public record Rank(
            String profile,
            String field,
            double from,
            double to,
            Estimate effect,
            Optional<SensitivityEffect.Measure> shownBy) {}

    static Value valueOf(TunableField tunableField, TuningCandidate chosen, TunedMatchup matchup) {
        return new Value(
                profileOf(tunableField),
                tunableField.node().path(),
                tunableField.span().original(),
                chosen.valueOf(tunableField),
                tunableField.span().low(),
                tunableField.span().high(),
                tunableField.written().map(FieldNode::sourceRange),
                sharers(tunableField, matchup));
    }

    static Rank rankOf(SensitivityEffect<TunableField> effect) {
        return new Rank(
                profileOf(effect.probe().subject()),
                effect.probe().subject().node().path(),
                effect.probe().from(),
                effect.probe().to(),
                effect.comparison().winRate().shift(),
                effect.shownBy());
    }

    private static String profileOf(TunableField tunableField) {
        return tunableField.piece().kind() + " " + tunableField.piece().name();
    }

    private static List<String> sharers(TunableField tunableField, TunedMatchup matchup) {
        List<CatalogEntry> tuned = matchup.side().stream()
                .flatMap(member -> member.piece(ProfileKind.CHAR).stream())
                .flatMap(profile -> profile.source().stream())
                .toList();
        return tunableField.piece().source().stream()
                .flatMap(entry -> tunableField.piece().workspace().references().usesOf(entry.instance()).stream())
                .flatMap(use -> CatalogEntry.holding(use).stream())
                .filter(user -> user.kind() == ProfileKind.CHAR && !tuned.contains(user))
                .map(CatalogEntry::name)
                .distinct()
                .toList();
    }
}
