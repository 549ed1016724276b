package aiprof.model.authoring;

import aiprof.model.profile.ProfileKind;
import aiprof.model.source.EnglishWords;
import aiprof.model.source.UsageException;
import aiprof.model.workspace.AiprofFileLookup;
import aiprof.model.workspace.Workspace;
import java.nio.file.Path;
import java.util.List;
import java.util.function.Supplier;

/** Plans a new arena or sparring partner, as a copy of a built-in one or of one of the mod's. Its file's name is its name. */
public final class NewArenaOrPartnerPlanner {
    private NewArenaOrPartnerPlanner() {}

    public static NewFilePlan plan(
            AiprofFileLookup<?> files, String name, String from, Supplier<Workspace> mod, Path folder) {
        ProfileKind kind = ProfileKind.of(files.model());
        NewProfilePlanner.requireFileName(name, kind);
        if (files.builtIn(name).isPresent()) {
            throw new UsageException(
                    EnglishWords.quote(name) + " is the name of a built-in " + kind.noun() + ". Choose another.");
        }
        String text = files.find(from, mod, List.of()).sourceRange().file().text();
        return new NewFilePlan(
                folder.resolve(name + ".xml"),
                text.replaceFirst("^(<\\?xml[^>]*encoding=.)[\\w-]+", "$1utf-8"),
                null,
                List.of());
    }
}
