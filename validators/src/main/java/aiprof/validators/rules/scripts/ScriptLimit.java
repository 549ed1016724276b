package aiprof.validators.rules.scripts;

import aiprof.model.format.script.ResolvedScriptFunction;
import aiprof.model.format.script.Script;
import aiprof.model.format.script.ScriptCallSite;
import aiprof.model.format.script.ScriptSyntaxError;
import aiprof.model.source.SourceRange;
import aiprof.model.workspace.ScriptFolder;
import java.nio.charset.StandardCharsets;
import java.util.HashSet;
import java.util.Map;
import java.util.Set;

/** A script that outgrows one of the interpreter's fixed tables. */
final class ScriptLimit extends ScriptRule {
    private static final int TEXT_BYTES = 32 << 10;
    private static final int MOST_ARGUMENTS = 8;

    ScriptLimit() {
        super("script-limit");
    }

    @Override
    void checkFolder(ScriptFolder folder, ScriptFindingCollector findings) {
        findings.reportSyntax(ScriptSyntaxError.Kind.LIMIT);
        Set<String> texts = new HashSet<>();
        int bytes = 0;
        SourceRange lastInMod = SourceRange.startOf(folder.modScripts().get(0).file());
        for (Script script : folder.program().scripts()) {
            bytes += script.fileName().length() + 1;
            for (Map.Entry<String, SourceRange> token : script.tokenTexts().entrySet()) {
                bytes += texts.add(token.getKey()) ? token.getKey().getBytes(StandardCharsets.UTF_8).length + 1 : 0;
                lastInMod = folder.isInMod(token.getValue()) ? token.getValue() : lastInMod;
                if (bytes > TEXT_BYTES) {
                    findings.error(
                                    lastInMod,
                                    "The different names, numbers and strings of this level's scripts pass the game's 32 KiB. Later ones have no text, so calls fail or the game crashes.")
                            .help("Shorten or reuse long strings and names.");
                    return;
                }
            }
        }
    }

    @Override
    void checkCall(ScriptCallSite call, ResolvedScriptFunction caller, ScriptFindingCollector findings) {
        call.argument(MOST_ARGUMENTS)
                .filter(ninth -> call.callee() != null)
                .ifPresent(ninth -> findings.error(
                                ninth.range(),
                                "This is a ninth argument. The game has room for 8, and more can overwrite its memory.")
                        .help("Pass 8 at most. Put a text with spaces in double quotes."));
    }
}
