package aiprof.model.format.patch;

import aiprof.model.source.ReadProblem;
import aiprof.model.source.ReadProblemKind;
import aiprof.model.source.SourceRange;

/** Thrown when one directive fails. */
final class PatchDirectiveException extends Exception {
    private static final String FATAL =
            "XmlTools stops here, and the rest of this patch and all later patches never run.";

    private final ReadProblemKind kind;
    private final String consequence;
    private final String help;

    PatchDirectiveException(ReadProblemKind kind, String message, String help) {
        this(kind, message, "", help);
    }

    PatchDirectiveException(ReadProblemKind kind, String message, String consequence, String help) {
        super(message, null, false, false);
        this.consequence = consequence;
        this.kind = kind;
        this.help = help;
    }

    static PatchDirectiveException syntax(String message, String help) {
        return new PatchDirectiveException(ReadProblemKind.PATCH_SYNTAX, message, FATAL, help);
    }

    static PatchDirectiveException fatal(String message, String help) {
        return new PatchDirectiveException(ReadProblemKind.PATCH_FAILS, message, FATAL, help);
    }

    static PatchDirectiveException pastLimit(String message, String help) {
        return new PatchDirectiveException(ReadProblemKind.PATCH_FAILS, message, help);
    }

    ReadProblem at(SourceRange range) {
        return ReadProblem.of(kind, range, String.valueOf(getMessage()), consequence, help);
    }
}
