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
public record ReadProblem(
        ReadProblemKind kind,
        SourceRange origin,
        String message,
        String help,
        String profile,
        String field,
        List<RelatedLocation> related,
        @Nullable Fix fix) {

    /** The suffix of messages about errors that make OniSplit reject the file. */
    public static final String REJECTED = " OniSplit rejects the file.";

    public static ReadProblem of(ReadProblemKind kind, SourceRange sourceRange, String message, String help) {
        return new ReadProblem(kind, sourceRange, message, help, "", "", List.of(), null);
    }

    public ReadProblem in(String profileLabel, String fieldPath) {
        return new ReadProblem(kind, origin, message, help, profileLabel, fieldPath, related, fix);
    }

    public ReadProblem with(@Nullable Fix newFix) {
        return new ReadProblem(kind, origin, message, help, profile, field, related, newFix);
    }

    public ReadProblem alsoAt(SourceRange other, String text) {
        List<RelatedLocation> relatedLocations = new ArrayList<>(related);
        relatedLocations.add(new RelatedLocation(other, text));
        return new ReadProblem(kind, origin, message, help, profile, field, List.copyOf(relatedLocations), fix);
    }
}
