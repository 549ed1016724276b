package aiprof.model.workspace;

import aiprof.model.bind.OwnProfile;
import aiprof.model.profile.Kind;
import aiprof.model.resource.Resource;
import aiprof.model.shape.OwnFormats;
import aiprof.model.source.Origin;
import aiprof.model.source.Spelling;
import aiprof.model.source.UsageException;
import aiprof.model.source.Words;
import java.nio.file.Path;
import java.util.List;
import java.util.Locale;
import java.util.stream.Stream;

/**
 * Finds an arena or a sparring partner by name or by file.
 *
 * @param builtIn the names of the files that ship beside the model class
 */
public record OwnFiles<T extends OwnProfile>(Class<T> model, List<String> builtIn) {
    /**
     * A file, or else one of the mod's by its name, or else a built-in one.
     *
     * @param otherNames what the caller accepts besides, for the list of choices
     * @throws UsageException if there is none, or it has a mistake
     */
    public T find(String nameOrFile, Workspace workspace, List<String> otherNames) {
        Kind kind = Kind.of(model);
        if (nameOrFile.toLowerCase(Locale.ROOT).endsWith(".xml")) {
            List<Resource> resources =
                    Workspace.load(List.of(Path.of(nameOrFile)), List.of()).resources();
            return resources.stream()
                    .filter(resource -> resource.name().startsWith(kind.prefix()))
                    .findFirst()
                    .map(this::sound)
                    .orElseThrow(() -> new UsageException(Words.quote(nameOrFile) + " holds no " + kind.noun()
                            + ", whose root is <" + kind.table().tag() + ">."));
        }
        List<String> names = Stream.of(otherNames, builtIn, workspace.scope().names(kind))
                .flatMap(List::stream)
                .distinct()
                .toList();
        return workspace.resources().stream()
                .filter(resource -> resource.name().equalsIgnoreCase(kind.prefix() + nameOrFile))
                .findFirst()
                .or(() -> builtIn.stream()
                        .filter(nameOrFile::equalsIgnoreCase)
                        .findFirst()
                        .map(name -> OwnFormats.builtIn(model, name)))
                .map(this::sound)
                .orElseThrow(() -> new UsageException("There is no " + kind.noun() + " called "
                        + Words.quote(nameOrFile) + ". "
                        + Spelling.nearest(nameOrFile, names)
                                .map(near -> "Did you mean " + near + "? ")
                                .orElse("") + "Choose " + Words.list(names, "or") + ", or name an .xml file."));
    }

    /** The refusal to use a file that has a mistake. */
    public static UsageException refusal(Origin origin, String message, String help) {
        return new UsageException(
                origin + ": " + message + " " + help + "\nRun 'aiprof validate' on the file to see every mistake.");
    }

    private T sound(Resource resource) {
        resource.problems().stream()
                .filter(problem -> problem.kind().breaksImport())
                .findFirst()
                .ifPresent(problem -> {
                    throw refusal(problem.origin(), problem.message(), problem.help());
                });
        return resource.profiles(model).get(0);
    }
}
