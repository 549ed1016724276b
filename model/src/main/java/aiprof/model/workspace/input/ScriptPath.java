package aiprof.model.workspace.input;

import aiprof.model.format.script.Script;
import java.util.List;
import java.util.Locale;

/**
 * Where a script lies, going by the folders around it.
 *
 * @param root the folder that holds the script folders, above any platform folder
 * @param folder the name of the script's own folder
 * @param depth how many folders below {@code IGMD} or {@code bsl} it lies; the game reads depth 1
 * @param rootIsSure whether the root is surely the game's or a package's, and not a folder that happens to be called bsl
 */
public record ScriptPath(String root, String folder, String fileName, int depth, boolean rootIsSure) {
    /** The depth of a script with no such folder above it. */
    public static final int LOOSE = -1;

    private static final List<String> PLATFORMS = List.of("common", "win_only", "mac_only");

    public static ScriptPath of(String path) {
        List<String> steps = List.of(path.split("/", -1));
        int file = steps.size() - 1;
        String folder = file == 0 ? "" : steps.get(file - 1);
        for (int at = file - 1; at >= 0; at--) {
            boolean ofGame = steps.get(at).equalsIgnoreCase("IGMD");
            if (ofGame || steps.get(at).equalsIgnoreCase("bsl")) {
                boolean platform =
                        !ofGame && PLATFORMS.contains(steps.get(at + 1).toLowerCase(Locale.ROOT));
                boolean inPackage =
                        at > 0 && ModPackage.named(steps.get(at - 1)).isPresent();
                return new ScriptPath(
                        String.join("/", steps.subList(0, at + 1)),
                        folder,
                        steps.get(file),
                        file - at - (platform ? 2 : 1),
                        ofGame || platform || inPackage);
            }
        }
        return new ScriptPath(
                String.join("/", steps.subList(0, Math.max(0, file - 1))), folder, steps.get(file), LOOSE, false);
    }

    /** Whether it surely lies where the game never looks. */
    public boolean isMisplaced() {
        return rootIsSure && depth != 1;
    }

    /** The name that is the same for the game's copy and a mod's, such as {@code bsl:lab/lab_main.bsl}. */
    public String resourceName() {
        return Script.RESOURCE_PREFIX + (folder + "/" + fileName).toLowerCase(Locale.ROOT);
    }
}
