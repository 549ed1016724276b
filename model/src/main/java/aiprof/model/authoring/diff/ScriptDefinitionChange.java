package aiprof.model.authoring.diff;

import aiprof.model.format.script.Script;
import aiprof.model.format.script.ScriptSymbol;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;

/** A function or a global variable of a script that was added, removed or changed. Comments and layout do not count. */
public record ScriptDefinitionChange(Optional<ScriptSymbol> before, Optional<ScriptSymbol> after) {
    static List<ScriptDefinitionChange> between(Script before, Script after) {
        Map<String, ScriptSymbol> old = new LinkedHashMap<>();
        before.definitions().forEach(symbol -> old.putIfAbsent(labelOf(symbol), symbol));
        List<ScriptDefinitionChange> changes = new ArrayList<>();
        for (ScriptSymbol symbol : after.definitions()) {
            Optional<ScriptSymbol> earlier = Optional.ofNullable(old.remove(labelOf(symbol)));
            if (!earlier.map(before::tokensOf).equals(Optional.of(after.tokensOf(symbol)))) {
                changes.add(new ScriptDefinitionChange(earlier, Optional.of(symbol)));
            }
        }
        old.values().forEach(symbol -> changes.add(new ScriptDefinitionChange(Optional.of(symbol), Optional.empty())));
        return changes;
    }

    /** Such as {@code func main} or {@code var count}. */
    public String label() {
        return labelOf(after.or(() -> before).orElseThrow());
    }

    private static String labelOf(ScriptSymbol symbol) {
        return (symbol.isCallable() ? "func " : "var ") + symbol.name();
    }
}
