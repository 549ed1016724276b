package aiprof.model.source;

import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * Something that a reader found wrong with a file.
 *
 * @param message what is wrong
 * @param consequence what OniSplit, XmlTools or the game does about it; empty where the message says all
 * @param help what to write instead
 * @param profile the profile's label within its resource; empty where the resource is the profile, or none is known
 * @param field the field's path; empty where the problem is the whole file's
 */
public record ReadProblem(
        ReadProblemKind kind,
        SourceRange origin,
        String message,
        String consequence,
        String help,
        String profile,
        String field,
        List<RelatedLocation> related,
        @Nullable Fix fix) {

    /** The most common consequence. */
    public static final String REJECTED = "OniSplit rejects the file.";

    public static ReadProblem of(ReadProblemKind kind, SourceRange origin, String message, String help) {
        return of(kind, origin, message, "", help);
    }

    public static ReadProblem of(
            ReadProblemKind kind, SourceRange origin, String message, String consequence, String help) {
        return new ReadProblem(kind, origin, message, consequence, help, "", "", List.of(), null);
    }

    /** The message and its consequence, as a finding shows them. */
    public String description() {
        return consequence.isEmpty() ? message : message + " " + consequence;
    }

    /** For a file that OniSplit never reads. */
    public ReadProblem withoutConsequence() {
        return new ReadProblem(kind, origin, message, "", help, profile, field, related, fix);
    }

    public ReadProblem at(SourceRange newOrigin) {
        return new ReadProblem(kind, newOrigin, message, consequence, help, profile, field, related, fix);
    }

    public ReadProblem in(String profileLabel, String fieldPath) {
        return new ReadProblem(kind, origin, message, consequence, help, profileLabel, fieldPath, related, fix);
    }

    public ReadProblem with(@Nullable Fix newFix) {
        return new ReadProblem(kind, origin, message, consequence, help, profile, field, related, newFix);
    }

    public ReadProblem alsoAt(SourceRange other, String text) {
        List<RelatedLocation> all = new ArrayList<>(related);
        all.add(new RelatedLocation(other, text));
        return new ReadProblem(kind, origin, message, consequence, help, profile, field, List.copyOf(all), fix);
    }
}
