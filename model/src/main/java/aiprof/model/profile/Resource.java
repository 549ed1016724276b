package aiprof.model.profile;

import aiprof.model.field.Profile;
import aiprof.model.source.ReadProblem;
import aiprof.model.source.SourceFile;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.regex.Pattern;

/**
 * The parsed content of one file.
 *
 * @param name the name that the game knows it by, such as {@code ONCCdock_guard}
 * @param instances those of a kind that aiprof models, in the file's order
 */
public record Resource(
        String name, SourceFile file, Status status, List<ResourceInstance> instances, List<ReadProblem> problems) {
    private static final Pattern TAGGED = Pattern.compile("[A-Z][A-Z0-9]{3}");

    /** How much of a file was understood. */
    public enum Status {
        READ,
        /** Typed by hand, with only some of its tags. It replaces nothing in the game. */
        FRAGMENT,
        /** From an index without values: at most the fields that name things are known. */
        OUTLINE,
        /** It exists, but nothing is known of its content. */
        UNREADABLE,
        /** An Oni resource of a kind that the AI does not read. */
        OTHER_KIND,
        /** Some other program's XML. */
        FOREIGN
    }

    public static Resource without(Status status, String name, SourceFile file, List<ReadProblem> problems) {
        return new Resource(name, file, status, List.of(), problems);
    }

    /** Whether a name begins as a resource's does, with a tag of four capitals or digits. */
    public static boolean hasTag(String name) {
        return TAGGED.matcher(name).lookingAt();
    }

    public boolean isOutline() {
        return status == Status.OUTLINE;
    }

    /** Whether it is a particle from an index that holds only a few of its settings, as the first release wrote them. */
    public boolean lacksSettings() {
        return !file.hasText()
                && first(ProfileKind.PAR3)
                        .filter(particle -> !particle.node().child("Appearance").isPresent())
                        .isPresent();
    }

    public boolean isPassedOver() {
        return status == Status.OTHER_KIND || status == Status.FOREIGN;
    }

    public <T extends Profile> List<T> profiles(Class<T> model) {
        List<T> profiles = new ArrayList<>();
        for (ResourceInstance instance : instances) {
            if (instance.kind().model() == model) {
                profiles.add(model.cast(instance.profile()));
            }
        }
        return profiles;
    }

    /** All that the file refers to. Every reference that the index knows comes through here. */
    public List<Reference> references() {
        return instances.stream()
                .flatMap(instance -> instance.references().stream())
                .toList();
    }

    public Optional<ResourceInstance> first(ProfileKind kind) {
        for (ResourceInstance instance : instances) {
            if (instance.kind() == kind) {
                return Optional.of(instance);
            }
        }
        return Optional.empty();
    }

    /** The part that a {@code #id} link leads to. */
    public Optional<ResourceInstance> part(String id) {
        return instances.stream().filter(instance -> instance.id().equals(id)).findFirst();
    }

    /** The files' first problem, as a line to append to an error message; empty if there is none. */
    public static String firstProblemIn(List<Resource> files) {
        return files.stream()
                .flatMap(file -> file.problems().stream())
                .findFirst()
                .map(problem -> "\n  " + problem.origin() + ": " + problem.description())
                .orElse("");
    }
}
