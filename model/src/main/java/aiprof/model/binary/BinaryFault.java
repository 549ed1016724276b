package aiprof.model.binary;

import aiprof.model.source.Origin;
import aiprof.model.source.Problem;
import aiprof.model.source.ProblemKind;
import aiprof.model.source.SourceFile;
import java.io.IOException;
import java.nio.file.AccessDeniedException;
import java.nio.file.NoSuchFileException;

/** Thrown when a binary file cannot be read any further. */
final class BinaryFault extends RuntimeException {
    private final ProblemKind kind;
    private final String help;

    private BinaryFault(ProblemKind kind, String message, String help) {
        super(message, null, false, false);
        this.kind = kind;
        this.help = help;
    }

    static BinaryFault damaged(String cause) {
        return new BinaryFault(
                ProblemKind.DAMAGED_BINARY, "This file is damaged: " + cause + ".", "Download or compile it again.");
    }

    static BinaryFault unsupported(String message, String help) {
        return new BinaryFault(ProblemKind.UNSUPPORTED_BINARY, message, help);
    }

    static BinaryFault unreadable(String what, IOException cause) {
        if (cause instanceof NoSuchFileException) {
            return new BinaryFault(
                    ProblemKind.UNREADABLE_FILE,
                    "This cannot be read, because " + what + " is missing.",
                    "Keep a level's .dat, .raw and .sep files together.");
        }
        String reason = cause instanceof AccessDeniedException ? "permission is denied" : cause.getMessage();
        return new BinaryFault(ProblemKind.UNREADABLE_FILE, "Cannot read " + what + ": " + reason + ".", "");
    }

    Problem in(SourceFile file) {
        return Problem.of(kind, Origin.startOf(file), String.valueOf(getMessage()), help);
    }
}
