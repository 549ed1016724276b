package aiprof.model.workspace.input;

import java.util.Locale;

/** A file's type, determined from its name. */
public enum FileType {
    XML,
    ONI,
    /** A whole level. */
    DAT,
    PATCH,
    MOD_INFO,
    SCRIPT,
    ZIP,
    /** Read only where the user names it. */
    OTHER;

    public static FileType of(String path) {
        String name = path.substring(path.lastIndexOf('/') + 1).toLowerCase(Locale.ROOT);
        return switch (name.substring(Math.max(0, name.lastIndexOf('.')))) {
            case ".xml" -> XML;
            case ".oni" -> ONI;
            case ".dat" -> DAT;
            case ".oni-patch", ".patch" -> PATCH;
            case ".bsl" -> SCRIPT;
            case ".zip" -> ZIP;
            default -> name.equals("mod_info.cfg") ? MOD_INFO : OTHER;
        };
    }

    /** Whether the file holds game resources, unlike scripts and a package's own files. */
    public boolean holdsResources() {
        return this != PATCH && this != MOD_INFO && this != SCRIPT && this != ZIP;
    }
}
