package aiprof.validators.rules.scripts;

import aiprof.model.field.Located;
import aiprof.model.format.script.ResolvedScriptFunction;
import aiprof.model.format.script.Script;
import aiprof.model.format.script.ScriptResourceReference;
import aiprof.model.format.script.ScriptSymbol;
import aiprof.model.profile.ProfileKind;
import aiprof.model.profile.Reference;
import aiprof.model.source.EnglishWords;
import aiprof.model.source.SourceRange;
import aiprof.model.workspace.LookupResult;
import aiprof.model.workspace.ScriptFolder;
import aiprof.model.workspace.Workspace;
import aiprof.validators.rule.FindingCollector;
import aiprof.validators.rule.Rule;
import java.util.EnumMap;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;

/** A function, variable or object that the mod takes away, while the game's own scripts or objects still use it. */
final class DroppedScriptName implements Rule {
    private static final int MOST_NAMED = 4;

    @Override
    public String id() {
        return "dropped-script-name";
    }

    @Override
    public void check(Workspace workspace, FindingCollector collector) {
        for (ScriptFolder folder :
                workspace.hasBase() ? LevelWithAllScripts.changedFolders(workspace) : List.<ScriptFolder>of()) {
            workspace.game().scripts().folders().stream()
                    .filter(original -> folder.isRead() && original.name().equalsIgnoreCase(folder.name()))
                    .findFirst()
                    .ifPresent(original -> {
                        checkDefinitions(folder, original, collector);
                        checkObjects(folder, original, collector);
                    });
        }
    }

    private static void checkDefinitions(ScriptFolder folder, ScriptFolder original, FindingCollector collector) {
        if (folder.modScripts().isEmpty() || !folder.program().isComplete()) {
            return;
        }
        Map<String, SourceRange> usedByGame = new HashMap<>();
        for (ResolvedScriptFunction function : folder.program().functions()) {
            if (!folder.isInMod(function.function().nameRange())) {
                function.calls().forEach(call -> usedByGame.putIfAbsent(call.name(), call.nameRange()));
                function.operands().stream()
                        .map(ResolvedScriptFunction.Operand::expression)
                        .filter(function::isUndeclared)
                        .forEach(name -> usedByGame.putIfAbsent(name.range().text(), name.range()));
            }
        }
        folder.references().stream()
                .filter(reference -> reference.target().kind().isEmpty() && !folder.isInMod(reference.range()))
                .forEach(reference -> usedByGame.putIfAbsent(reference.target().key(), reference.range()));
        for (Script script : original.program().scripts()) {
            Map<String, Located> dropped = new LinkedHashMap<>();
            for (ScriptSymbol symbol : script.definitions()) {
                if (folder.program().lookUp(symbol.name()).isEmpty()) {
                    Optional.ofNullable(usedByGame.get(symbol.name()))
                            .map(folder::at)
                            .or(() -> folder.usesByObjects(Reference.Target.function(symbol.name())).stream()
                                    .filter(use -> use.entry().isBase())
                                    .map(use -> use.reference().at())
                                    .findFirst())
                            .ifPresent(user -> dropped.put(symbol.name(), user));
                }
            }
            Script own = folder.modScripts().stream()
                    .filter(other -> other.fileName().equalsIgnoreCase(script.fileName()))
                    .findFirst()
                    .orElse(folder.modScripts().get(0));
            report(
                    folder.at(SourceRange.startOf(own.file())),
                    dropped,
                    dropped.keySet().stream().anyMatch(usedByGame::containsKey),
                    "the game's " + script.fileName(),
                    collector);
        }
    }

    private static void checkObjects(ScriptFolder folder, ScriptFolder original, FindingCollector collector) {
        Map<ProfileKind, Map<String, Located>> dropped = new EnumMap<>(ProfileKind.class);
        for (ScriptResourceReference reference : folder.references()) {
            Reference.Target target = reference.target();
            ProfileKind kind = target.kind().filter(ProfileKind::isPerLevel).orElse(null);
            if (kind != null
                    && !folder.isInMod(reference.range())
                    && folder.presence(target) == LookupResult.Outcome.ABSENT
                    && new LookupResult<>(original.presence(target), Optional.empty()).exists()) {
                dropped.computeIfAbsent(kind, unused -> new LinkedHashMap<>())
                        .putIfAbsent(target.key(), folder.at(reference.range()));
            }
        }
        dropped.forEach((kind, names) -> folder.objects(kind).stream()
                .findFirst()
                .ifPresent(first -> report(
                        first::node,
                        names,
                        false,
                        "the game's list of " + EnglishWords.plural(kind.noun()),
                        collector)));
    }

    private static void report(
            Located at,
            Map<String, Located> dropped,
            boolean breaksScripts,
            String source,
            FindingCollector collector) {
        if (dropped.isEmpty()) {
            return;
        }
        String message = "The mod replaces " + source + " and leaves out "
                + EnglishWords.shortList(
                        dropped.keySet().stream().map(EnglishWords::quote).toList(), "and", MOST_NAMED)
                + ", which the game's other files still use.";
        (breaksScripts ? collector.error(at, message) : collector.warning(at, message))
                .help("Put back what is missing, or also replace the files that use it.")
                .alsoAt(dropped.values().iterator().next(), "used here");
    }
}
