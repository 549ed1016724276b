package aiprof.model.format.shape;

import aiprof.model.source.ReadProblem;
import aiprof.model.source.ReadProblemKind;
import aiprof.model.source.SourceRange;
import java.util.List;
import java.util.stream.Stream;

/** Aborts the check of a file with too many problems, before they exhaust memory. */
public final class TooManyProblemsException extends RuntimeException {
    static final int MOST = 10_000;

    private final List<ReadProblem> problems;

    private TooManyProblemsException(List<ReadProblem> found, SourceRange range, String reason) {
        super(reason, null, false, false);
        ReadProblem last = ReadProblem.of(
                ReadProblemKind.UNREADABLE_FILE,
                range,
                reason + ", so the check of this file stopped here.",
                "Mend this first: no rule has seen the file.");
        this.problems = Stream.concat(found.stream(), Stream.of(last)).toList();
    }

    static TooManyProblemsException after(List<ReadProblem> found, SourceRange range) {
        return new TooManyProblemsException(found, range, "There are more than " + MOST + " mistakes");
    }

    /** Creates the exception for input so far beyond realistic use that it is not worth checking. */
    static TooManyProblemsException because(String reason, SourceRange range) {
        return new TooManyProblemsException(List.of(), range, reason);
    }

    /** The problems found so far, followed by one that explains why checking stopped. */
    public List<ReadProblem> problems() {
        return problems;
    }
}
