package aiprof.validators.rules.scripts;

import aiprof.model.format.script.ResolvedScriptFunction;
import aiprof.model.format.script.ScriptFunction;
import aiprof.model.source.EnglishWords;
import aiprof.model.source.SourceRange;
import aiprof.model.source.SpellingSuggester;
import aiprof.model.workspace.ScriptFolder;
import java.util.Optional;

/** A level whose scripts have no function to start with. */
final class MissingMain extends ScriptRule {
    MissingMain() {
        super("missing-main");
    }

    @Override
    void checkFolder(ScriptFolder folder, ScriptFindingCollector findings) {
        if (folder.program().isComplete() && folder.program().function("main").isEmpty()) {
            Optional<ScriptFunction> meant = folder.modFunctions().stream()
                    .map(ResolvedScriptFunction::function)
                    .filter(function -> SpellingSuggester.isNear(function.name(), "main"))
                    .findFirst();
            SourceRange place = meant.map(ScriptFunction::nameRange)
                    .orElse(SourceRange.startOf(folder.modScripts().get(0).file()));
            ScriptFindingCollector.suggest(
                    findings.warning(
                            place,
                            "No script in %s defines main, so the level starts without running any.",
                            EnglishWords.quote(folder.name())),
                    place,
                    meant.map(function -> "main"),
                    "Add func void main(void). If these scripts add to a level's own, write HasBSL -> Addon in Mod_Info.cfg.");
        }
    }
}
