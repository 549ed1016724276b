package aiprof.model.workspace.input;

import java.util.List;
import java.util.Optional;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/** Where the installer puts a file, going by the nearest folders around it that say so, at whatever depth and in any letter case. */
public record InstallLocation(int level, Optional<ModPackage> pack, Platform platform) {
    private static final Pattern LEVEL = Pattern.compile("level(\\d{1,3})_final(?:\\..*)?", Pattern.CASE_INSENSITIVE);

    public static InstallLocation of(String path) {
        int level = InputFile.NO_LEVEL;
        Optional<ModPackage> pack = Optional.empty();
        Platform platform = Platform.COMMON;
        List<String> steps = List.of(path.split("/"));
        for (int i = 0; i < steps.size(); i++) {
            String step = steps.get(i);
            if (step.regionMatches(true, 0, "level", 0, "level".length())) {
                Matcher numbered = LEVEL.matcher(step);
                level = numbered.matches() ? Integer.parseInt(numbered.group(1)) : level;
            } else if (step.equalsIgnoreCase("win_only")) {
                platform = Platform.WINDOWS;
            } else if (step.equalsIgnoreCase("mac_only")) {
                platform = Platform.MAC;
            } else if (i < steps.size() - 1) {
                Optional<ModPackage> own = ModPackage.named(step);
                pack = own.isPresent() ? own : pack;
            }
        }
        return new InstallLocation(level, pack, platform);
    }

    /** Whether same-named files in both locations install as one file. No level means the global level. */
    public boolean collidesWith(InstallLocation other) {
        return Math.max(0, level) == Math.max(0, other.level) && platform.meets(other.platform);
    }

    public InstallLocation atLevel(int newLevel) {
        return newLevel == level ? this : new InstallLocation(newLevel, pack, platform);
    }

    public InstallLocation on(Platform newPlatform) {
        return new InstallLocation(level, pack, newPlatform);
    }
}
