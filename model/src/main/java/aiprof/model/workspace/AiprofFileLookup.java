package aiprof.model.workspace;

import aiprof.model.field.AiprofFormatProfile;
import aiprof.model.format.shape.AiprofFormatReader;
import aiprof.model.profile.ProfileKind;
import aiprof.model.profile.Resource;
import aiprof.model.source.EnglishWords;
import aiprof.model.source.SourceRange;
import aiprof.model.source.SpellingSuggester;
import aiprof.model.source.TsvResourceReader;
import aiprof.model.source.UsageException;
import aiprof.model.workspace.input.InputFile;
import java.nio.file.Path;
import java.util.List;
import java.util.Locale;
import java.util.Optional;
import java.util.function.Supplier;
import java.util.stream.Stream;

/**
 * Finds an arena or a sparring partner by name or by file.
 *
 * @param builtIn the names of the files that ship beside the model class
 */
public record AiprofFileLookup<T extends AiprofFormatProfile>(Class<T> model, List<String> builtIn) {
    /**
     * Tries a file, then the built-ins, then the mod's by name, so a built-in name means the same in every mod.
     *
     * @param otherNames what the caller accepts besides, for the list of choices
     * @throws UsageException if there is none, or it has a mistake
     */
    public T find(String nameOrFile, Supplier<Workspace> mod, List<String> otherNames) {
        ProfileKind kind = ProfileKind.of(model);
        if (nameOrFile.toLowerCase(Locale.ROOT).endsWith(".xml")) {
            Path file = Path.of(nameOrFile);
            Workspace workspace = Workspace.load(List.of(file), List.of());
            return inFile(file, workspace)
                    .orElseThrow(() -> new UsageException(
                            EnglishWords.quote(nameOrFile) + " holds no " + kind.noun() + ", whose root is <"
                                    + kind.table().tag() + ">." + Resource.firstProblemIn(workspace.files())));
        }
        return builtIn(nameOrFile).orElseGet(() -> inMod(nameOrFile, mod.get(), otherNames));
    }

    public Optional<T> builtIn(String name) {
        return builtIn.stream()
                .filter(name::equalsIgnoreCase)
                .findFirst()
                .map(own -> sound(AiprofFormatReader.builtIn(model, own)));
    }

    /** A workspace with only the named built-in profile. The name begins with the prefix. */
    public Optional<Workspace> builtInWorkspace(String name, String prefix) {
        return builtIn.stream()
                .filter(own -> name.equalsIgnoreCase(prefix + own))
                .findFirst()
                .map(own -> InputFile.inMemory("built-in/" + own + ".xml", TsvResourceReader.text(model, own + ".xml")))
                .map(file -> Workspace.of(List.of(file), List.of()));
    }

    /** The profile in one of a workspace's files; empty if it is of another kind. */
    public Optional<T> inFile(Path file, Workspace workspace) {

        return workspace.modEntries().stream()
                .filter(entry -> entry.input().isAt(file))
                .map(workspace::open)
                .filter(resource ->
                        resource.name().startsWith(ProfileKind.of(model).prefix()))
                .findFirst()
                .map(this::sound);
    }

    /** Builds the usage error for a file that has a mistake. */
    public static UsageException refusal(SourceRange range, String message, String help) {
        return new UsageException(
                range + ": " + message + " " + help + "\nRun 'aiprof validate' on the file to see every mistake.");
    }

    /** Finds one of the mod's arenas or partners by its file name. */
    public T inMod(String name, Workspace workspace, List<String> otherNames) {
        ProfileKind kind = ProfileKind.of(model);
        List<Resource> found = workspace.modEntries().stream()
                .filter(entry -> entry.name().equalsIgnoreCase(kind.prefix() + name))
                .map(workspace::open)
                .toList();
        if (found.size() > 1) {
            throw new UsageException(EnglishWords.quote(name) + " could be "
                    + EnglishWords.list(
                            found.stream()
                                    .map(resource -> resource.file().path())
                                    .toList(),
                            "or") + ". Name the file.");
        }
        if (found.isEmpty()) {
            List<String> names = Stream.of(
                            otherNames, builtIn, workspace.scope().names(kind))
                    .flatMap(List::stream)
                    .distinct()
                    .toList();
            throw new UsageException("There is no " + kind.noun() + " called " + EnglishWords.quote(name) + ". "
                    + SpellingSuggester.nearest(name, names)
                            .map(near -> SpellingSuggester.didYouMean(near) + " ")
                            .orElse("")
                    + "Choose " + EnglishWords.list(names, "or") + ", or name an .xml file.");
        }
        return sound(found.get(0));
    }

    private T sound(Resource resource) {
        resource.problems().stream()
                .filter(problem -> problem.kind().breaksImport())
                .findFirst()
                .ifPresent(problem -> {
                    throw refusal(problem.origin(), problem.description(), problem.help());
                });
        return resource.profiles(model).get(0);
    }
}
