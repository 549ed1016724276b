package aiprof.model.format.patch;

import aiprof.model.source.ReadProblem;
import aiprof.model.source.ReadProblemKind;
import aiprof.model.source.SourceRange;

/** Thrown when one directive fails. */
final class DirectiveException extends Exception {
    private static final String FATAL =
            "XmlTools stops here, and the rest of this patch and all later patches never run.";

    private final ReadProblemKind kind;
    private final String consequence;
    private final String help;

    DirectiveException(ReadProblemKind kind, String message, String help) {
        this(kind, message, "", help);
    }

    DirectiveException(ReadProblemKind kind, String message, String consequence, String help) {
        super(message, null, false, false);
        this.consequence = consequence;
        this.kind = kind;
        this.help = help;
    }

    static DirectiveException syntax(String message, String help) {
        return new DirectiveException(ReadProblemKind.PATCH_SYNTAX, message, FATAL, help);
    }

    static DirectiveException fatal(String message, String help) {
        return new DirectiveException(ReadProblemKind.PATCH_FAILS, message, FATAL, help);
    }

    static DirectiveException pastLimit(String message, String help) {
        return new DirectiveException(ReadProblemKind.PATCH_FAILS, message, help);
    }

    ReadProblem at(SourceRange range) {
        return ReadProblem.of(kind, range, String.valueOf(getMessage()), consequence, help);
    }
}
