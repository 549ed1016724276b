package aiprof.model.patch;

import aiprof.model.source.Origin;
import aiprof.model.source.Problem;
import aiprof.model.source.ProblemKind;

/** Thrown when one directive fails. */
final class PatchFault extends Exception {
    private static final String FATAL =
            " XmlTools stops here, and the rest of this patch and all later patches never run.";

    private final ProblemKind kind;
    private final String help;

    PatchFault(ProblemKind kind, String message, String help) {
        super(message, null, false, false);
        this.kind = kind;
        this.help = help;
    }

    static PatchFault syntax(String message, String help) {
        return new PatchFault(ProblemKind.PATCH_SYNTAX, message + FATAL, help);
    }

    static PatchFault fatal(String message, String help) {
        return new PatchFault(ProblemKind.PATCH_FAILS, message + FATAL, help);
    }

    static PatchFault pastLimit(String message, String help) {
        return new PatchFault(ProblemKind.PATCH_FAILS, message, help);
    }

    Problem at(Origin origin) {
        return Problem.of(kind, origin, String.valueOf(getMessage()), help);
    }
}
