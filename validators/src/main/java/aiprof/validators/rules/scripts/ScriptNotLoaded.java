package aiprof.validators.rules.scripts;

import aiprof.model.source.EnglishWords;
import aiprof.model.source.SourceRange;
import aiprof.model.source.SpellingSuggester;
import aiprof.model.workspace.ScriptFolder;
import java.util.Optional;
import java.util.Set;

/** A script that lies where the game never looks. */
final class ScriptNotLoaded extends ScriptRule {
    ScriptNotLoaded() {
        super("script-not-loaded");
    }

    @Override
    void checkFolder(ScriptFolder folder, ScriptFindingCollector findings) {
        SourceRange first = SourceRange.startOf(folder.modScripts().get(0).file());
        if (!folder.isRead()) {
            findings.warning(
                            first,
                            "The game reads only the scripts that lie directly in a level's folder, so it never reads this one.")
                    .help("Move it into the level's folder, as in IGMD/lab or bsl/common/lab.");
            return;
        }
        if (folder.isGlobal() || folder.hasLevel() || !folder.liesWhereGameLooks()) {
            return;
        }
        Set<String> declared = folder.workspace().scripts().declaredFolders();
        Optional<String> meant = SpellingSuggester.onlyNearest(folder.name(), declared);
        if (!declared.isEmpty()) {
            findings.warning(
                            first,
                            "No ONLV of the supplied levels names the folder %s, so the game never reads its scripts.",
                            EnglishWords.quote(folder.name()))
                    .help(meant.map(SpellingSuggester::didYouMean)
                            .orElse("Give the folder the Name in its level's ONLV."));
        }
    }
}
