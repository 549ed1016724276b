package aiprof.model.shape;

import aiprof.model.source.Origin;
import aiprof.model.source.Problem;
import aiprof.model.source.ProblemKind;
import java.util.List;
import java.util.stream.Stream;

/** Aborts the check of a file with too many problems, before they exhaust memory. */
public final class TooManyMistakes extends RuntimeException {
    static final int MOST = 10_000;

    private final List<Problem> problems;

    private TooManyMistakes(List<Problem> found, Origin origin, String reason) {
        super(reason, null, false, false);
        Problem last = Problem.of(
                ProblemKind.UNREADABLE_FILE,
                origin,
                reason + ", so the check of this file stopped here.",
                "Mend this first: no rule has seen the file.");
        this.problems = Stream.concat(found.stream(), Stream.of(last)).toList();
    }

    static TooManyMistakes after(List<Problem> found, Origin origin) {
        return new TooManyMistakes(found, origin, "There are more than " + MOST + " mistakes");
    }

    /** Creates the exception for input so far beyond realistic use that it is not worth checking. */
    static TooManyMistakes because(String reason, Origin origin) {
        return new TooManyMistakes(List.of(), origin, reason);
    }

    /** The problems found so far, followed by one that explains why checking stopped. */
    public List<Problem> problems() {
        return problems;
    }
}
