package aiprof.model.workspace;

import aiprof.model.format.script.ScriptBuiltIn;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.stream.Stream;

/**
 * What a project says about its scripts.
 *
 * @param declared the commands and variables of a patched engine
 * @param levels the level of each script folder, by its name in lower case
 * @param trustsAssets whether the sounds, films and other assets that scripts name pass without being looked up
 */
public record ProjectScriptSettings(List<ScriptBuiltIn> declared, Map<String, Integer> levels, boolean trustsAssets) {
    public static final ProjectScriptSettings NONE = new ProjectScriptSettings(List.of(), Map.of(), false);

    /** These settings with another project file's. Where both give a folder's level, this one counts. */
    public ProjectScriptSettings and(ProjectScriptSettings other) {
        Map<String, Integer> all = new HashMap<>(other.levels);
        all.putAll(levels);
        return new ProjectScriptSettings(
                Stream.concat(declared.stream(), other.declared.stream()).toList(),
                all,
                trustsAssets || other.trustsAssets);
    }
}
