package aiprof.model.source;

import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * Something that a reader found wrong with a file.
 *
 * @param message what is wrong, and what OniSplit or the game will do
 * @param help what to write instead
 * @param profile the profile's label within its resource; empty where the resource is the profile, or none is known
 * @param field the field's path; empty where the problem is the whole file's
 */
public record Problem(
        ProblemKind kind,
        Origin origin,
        String message,
        String help,
        String profile,
        String field,
        List<Label> related,
        @Nullable Fix fix) {

    /** The suffix of messages about errors that make OniSplit reject the file. */
    public static final String REJECTED = " OniSplit rejects the file.";

    public static Problem of(ProblemKind kind, Origin origin, String message, String help) {
        return new Problem(kind, origin, message, help, "", "", List.of(), null);
    }

    public Problem in(String profileLabel, String fieldPath) {
        return new Problem(kind, origin, message, help, profileLabel, fieldPath, related, fix);
    }

    public Problem with(@Nullable Fix newFix) {
        return new Problem(kind, origin, message, help, profile, field, related, newFix);
    }

    public Problem alsoAt(Origin other, String text) {
        List<Label> labels = new ArrayList<>(related);
        labels.add(new Label(other, text));
        return new Problem(kind, origin, message, help, profile, field, List.copyOf(labels), fix);
    }
}
