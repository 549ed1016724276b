package aiprof.cli.show;

import aiprof.model.arena.Arenas;
import aiprof.model.catalog.Catalog;
import aiprof.model.catalog.Listed;
import aiprof.model.catalog.Shelf;
import aiprof.model.partner.Partners;
import aiprof.model.profile.Kind;
import aiprof.model.source.Words;
import aiprof.model.workspace.Workspace;
import java.nio.file.Path;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** The NAME of {@code show}: a profile, a whole list such as {@code BINACJBOCombat}, a file, or {@code FILE#NAME}. */
record ProfileName(@Nullable Path file, String name) {
    static ProfileName parse(String text) {
        int hash = text.lastIndexOf('#');
        if (Shelf.isProfileFile(Path.of(text))) {
            return new ProfileName(Path.of(text), "");
        }
        return hash > 0 && Shelf.isProfileFile(Path.of(text.substring(0, hash)))
                ? new ProfileName(Path.of(text.substring(0, hash)), text.substring(hash + 1))
                : new ProfileName(null, text);
    }

    /** A profile takes precedence over a built-in arena of the same name. */
    Workspace workspace(Shelf shelf, List<Kind> kinds) {
        if (file != null) {
            return shelf.around(file);
        }
        return Partners.FILES
                .builtInWorkspace(name, Partners.PREFIX)
                .or(() -> Arenas.FILES
                        .builtInWorkspace(name, "")
                        .filter(arena ->
                                Catalog.of(shelf.main(), kinds).matching(name).isEmpty()))
                .orElseGet(shelf::main);
    }

    List<Listed> findIn(Workspace workspace, Shelf shelf, List<Kind> kinds) {
        Catalog catalog = Catalog.of(workspace, kinds);
        if (file != null) {
            Catalog inFile = catalog.inFile(file);
            return name.isEmpty()
                    ? inFile.inMod()
                    : List.of(inFile.named(name, "profile", Words.quote(file.toString())));
        }
        List<Listed> wholeList = name.startsWith(Kind.CMBT.prefix())
                ? catalog.inForce().stream()
                        .filter(listed -> listed.entry().name().equals(name))
                        .toList()
                : List.of();
        return wholeList.isEmpty()
                ? List.of(catalog.named(name, "profile", shelf.mainName()))
                : wholeList.stream()
                        .filter(listed -> listed.entry().equals(wholeList.get(0).entry()))
                        .toList();
    }
}
