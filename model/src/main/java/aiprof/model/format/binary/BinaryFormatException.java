package aiprof.model.format.binary;

import aiprof.model.source.ReadProblem;
import aiprof.model.source.ReadProblemKind;
import aiprof.model.source.SourceFile;
import aiprof.model.source.SourceRange;
import java.io.IOException;
import java.nio.file.AccessDeniedException;
import java.nio.file.NoSuchFileException;

/** Thrown when a binary file cannot be read any further. */
final class BinaryFormatException extends RuntimeException {
    private final ReadProblemKind kind;
    private final String help;

    private BinaryFormatException(ReadProblemKind kind, String message, String help) {
        super(message, null, false, false);
        this.kind = kind;
        this.help = help;
    }

    static BinaryFormatException damaged(String cause) {
        return new BinaryFormatException(
                ReadProblemKind.DAMAGED_BINARY,
                "This file is damaged: " + cause + ".",
                "Download or compile it again.");
    }

    static BinaryFormatException unsupported(String message, String help) {
        return new BinaryFormatException(ReadProblemKind.UNSUPPORTED_BINARY, message, help);
    }

    static BinaryFormatException unreadable(String what, IOException cause) {
        if (cause instanceof NoSuchFileException) {
            return new BinaryFormatException(
                    ReadProblemKind.UNREADABLE_FILE,
                    "This cannot be read, because " + what + " is missing.",
                    "Keep a level's .dat, .raw and .sep files together.");
        }
        String reason = cause instanceof AccessDeniedException ? "permission is denied" : cause.getMessage();
        return new BinaryFormatException(
                ReadProblemKind.UNREADABLE_FILE, "Cannot read " + what + ": " + reason + ".", "");
    }

    ReadProblem in(SourceFile file) {
        return ReadProblem.of(kind, SourceRange.startOf(file), String.valueOf(getMessage()), help);
    }
}
