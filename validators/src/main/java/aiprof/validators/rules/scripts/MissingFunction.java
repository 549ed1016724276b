package aiprof.validators.rules.scripts;

import aiprof.model.profile.Reference;
import aiprof.model.source.EnglishWords;
import aiprof.model.source.SpellingSuggester;
import aiprof.model.workspace.LookupResult;
import aiprof.model.workspace.ScriptFolder;
import aiprof.model.workspace.Workspace;
import aiprof.model.workspace.WorkspaceEntry;
import aiprof.validators.rule.FindingBuilder;
import aiprof.validators.rule.FindingCollector;
import aiprof.validators.rule.Rule;
import java.util.List;
import java.util.Optional;

/** A function that one of the mod's objects names, and that its level's scripts lack. */
final class MissingFunction implements Rule {
    @Override
    public String id() {
        return "missing-function";
    }

    @Override
    public void check(Workspace workspace, FindingCollector collector) {
        for (WorkspaceEntry entry : workspace.modEntries()) {
            List<Reference> calls = entry.resource().references().stream()
                    .filter(reference -> reference.target().tag().equals(Reference.Target.FUNCTION))
                    .toList();
            List<ScriptFolder> folders =
                    calls.isEmpty() ? List.of() : workspace.scripts().of(entry);
            if (!calls.isEmpty() && folders.isEmpty()) {
                listUnknown(calls.get(0), collector);
            }
            for (ScriptFolder folder : folders) {
                ScriptFindingCollector findings = new ScriptFindingCollector(folder, collector);
                calls.forEach(call -> check(call, findings, collector));
            }
        }
    }

    private static void check(Reference call, ScriptFindingCollector findings, FindingCollector collector) {
        String name = call.target().key();
        LookupResult.Outcome outcome = findings.folder().presence(call.target());
        if (outcome == LookupResult.Outcome.UNKNOWN) {
            listUnknown(call, collector);
        } else if (outcome == LookupResult.Outcome.ABSENT) {
            FindingBuilder finding = collector.warning(
                    call.at(),
                    "No script in %s defines the function %s, so nothing runs.",
                    EnglishWords.quote(findings.folder().name()),
                    EnglishWords.quote(name));
            Optional<String> meant = call.at().node().text().equals(name)
                    ? findings.nearest(name, () -> findings.names(true))
                    : Optional.empty();
            finding.help(meant.map(SpellingSuggester::didYouMean)
                    .orElse("Add func void " + name + "(string name) to one of them, or correct this."));
            meant.ifPresent(function -> finding.unsafeFix(call.at(), function));
        }
    }

    private static void listUnknown(Reference call, FindingCollector collector) {
        collector.notChecked(
                call.at(),
                "The script functions that the level's objects name. Supply all of the level's scripts, or the game with --base.");
    }
}
