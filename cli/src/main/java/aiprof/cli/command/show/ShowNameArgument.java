package aiprof.cli.command.show;

import aiprof.model.mechanics.arena.ArenaLookup;
import aiprof.model.profile.ProfileKind;
import aiprof.model.source.EnglishWords;
import aiprof.model.workspace.Workspace;
import aiprof.model.workspace.names.CatalogEntry;
import aiprof.model.workspace.names.PartnerLookup;
import aiprof.model.workspace.names.ProfileCatalog;
import aiprof.model.workspace.names.WorkspaceCache;
import java.nio.file.Path;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** The NAME of {@code show}: a profile, a whole list such as {@code BINACJBOCombat}, a file, or {@code FILE#NAME}. */
record ShowNameArgument(@Nullable Path file, String name) {
    static ShowNameArgument parse(String text) {
        int hash = text.lastIndexOf('#');
        if (WorkspaceCache.isProfileFile(Path.of(text))) {
            return new ShowNameArgument(Path.of(text), "");
        }
        return hash > 0 && WorkspaceCache.isProfileFile(Path.of(text.substring(0, hash)))
                ? new ShowNameArgument(Path.of(text.substring(0, hash)), text.substring(hash + 1))
                : new ShowNameArgument(null, text);
    }

    /** A profile takes precedence over a built-in arena of the same name. */
    Workspace workspace(WorkspaceCache workspaceCache, List<ProfileKind> kinds) {
        if (file != null) {
            return workspaceCache.around(file);
        }
        return PartnerLookup.FILES
                .builtInWorkspace(name, PartnerLookup.PREFIX)
                .or(() -> ArenaLookup.FILES
                        .builtInWorkspace(name, "")
                        .filter(arena -> ProfileCatalog.of(workspaceCache.main(), kinds)
                                .matching(name)
                                .isEmpty()))
                .orElseGet(workspaceCache::main);
    }

    List<CatalogEntry> findIn(Workspace workspace, WorkspaceCache workspaceCache, List<ProfileKind> kinds) {
        ProfileCatalog catalog = ProfileCatalog.of(workspace, kinds);
        if (file != null) {
            ProfileCatalog inFile = catalog.inFile(file);
            return name.isEmpty()
                    ? inFile.inMod()
                    : List.of(inFile.named(name, "profile", EnglishWords.quote(file.toString())));
        }
        List<CatalogEntry> wholeList = name.startsWith(ProfileKind.LIST_PREFIX)
                ? catalog.inForce().stream()
                        .filter(catalogEntry -> catalogEntry.entry().name().equals(name))
                        .toList()
                : List.of();
        return wholeList.isEmpty()
                ? List.of(catalog.named(name, "profile", workspaceCache.mainName()))
                : wholeList.stream()
                        .filter(catalogEntry ->
                                catalogEntry.entry().equals(wholeList.get(0).entry()))
                        .toList();
    }
}
