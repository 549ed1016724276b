package aiprof.cli.tune;

import aiprof.model.catalog.Listed;
import aiprof.model.describe.Users;
import aiprof.model.profile.Kind;
import aiprof.model.source.Origin;
import aiprof.model.tree.Node;
import aiprof.simulator.core.Difficulty;
import aiprof.simulator.senses.Start;
import aiprof.simulator.stats.Estimate;
import aiprof.simulator.tune.Bout;
import aiprof.simulator.tune.Effect;
import aiprof.simulator.tune.Knob;
import aiprof.simulator.tune.Tuning;
import aiprof.simulator.tune.Variation;
import java.util.List;
import java.util.Optional;

/**
 * A tuning result, in the shape of its JSON output.
 *
 * @param values the answer, or else the closest that was found
 */
public record TuneData(
        String fighter,
        String against,
        double target,
        Tuning.Status status,
        long seed,
        String arena,
        Difficulty difficulty,
        Start start,
        int trials,
        Optional<Tuning.Confirmation> confirmation,
        List<Value> values,
        List<Rank> ranking,
        List<Edit> edits,
        List<String> notes) {

    /** One varied field. {@code sharedWith} names the other characters that use its profile. */
    public record Value(
            String profile,
            String field,
            double original,
            double value,
            double low,
            double high,
            Optional<Origin> origin,
            List<String> sharedWith) {}

    /** The change in win rate as a field goes from one value to another. */
    public record Rank(String profile, String field, double from, double to, Estimate effect) {}

    /** The outcome for the tuned values of one file, or the patch to save at that path. */
    public record Edit(String path, boolean written, String message, Optional<String> patch) {}

    static Value valueOf(Knob knob, Variation chosen, Bout bout) {
        return new Value(
                profileOf(knob),
                knob.node().path(),
                knob.span().original(),
                chosen.valueOf(knob),
                knob.span().low(),
                knob.span().high(),
                knob.written().map(Node::origin),
                sharers(knob, bout));
    }

    static Rank rankOf(Effect effect) {
        return new Rank(
                profileOf(effect.knob()), effect.knob().node().path(), effect.from(), effect.to(), effect.shift());
    }

    private static String profileOf(Knob knob) {
        return knob.piece().kind() + " " + knob.piece().name();
    }

    private static List<String> sharers(Knob knob, Bout bout) {
        List<Listed> tuned = bout.side().stream()
                .flatMap(member -> member.piece(Kind.CHAR).stream())
                .flatMap(piece -> piece.source().stream())
                .toList();
        return knob.piece().source().stream()
                .flatMap(listed -> Users.of(listed.instance(), knob.piece().workspace()).stream())
                .map(Users.Use::user)
                .filter(user -> user.kind() == Kind.CHAR && !tuned.contains(user))
                .map(Listed::name)
                .distinct()
                .toList();
    }
}
