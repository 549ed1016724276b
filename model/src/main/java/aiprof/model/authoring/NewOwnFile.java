package aiprof.model.authoring;

import aiprof.model.profile.Kind;
import aiprof.model.source.UsageException;
import aiprof.model.source.Words;
import aiprof.model.workspace.OwnFiles;
import aiprof.model.workspace.Workspace;
import java.nio.file.Path;
import java.util.List;
import java.util.function.Supplier;

/** Plans a new arena or sparring partner, as a copy of a built-in one or of one of the mod's. Its file's name is its name. */
public final class NewOwnFile {
    private NewOwnFile() {}

    public static NewFile plan(OwnFiles<?> files, String name, String from, Supplier<Workspace> mod, Path folder) {
        Kind kind = Kind.of(files.model());
        NewProfile.requireFileName(name, kind);
        if (files.builtIn(name).isPresent()) {
            throw new UsageException(
                    Words.quote(name) + " is the name of a built-in " + kind.noun() + ". Choose another.");
        }
        String text = files.find(from, mod, List.of()).origin().file().text();
        return new NewFile(
                folder.resolve(name + ".xml"),
                text.replaceFirst("^(<\\?xml[^>]*encoding=.)[\\w-]+", "$1utf-8"),
                null,
                List.of());
    }
}
