package aiprof.model.mechanics.fighter;

import aiprof.model.field.Located;
import aiprof.model.profile.ProfileKind;
import aiprof.model.profile.Resource;
import aiprof.model.profile.ResourceInstance;
import aiprof.model.source.SourceRange;
import aiprof.model.source.TsvResourceReader;
import aiprof.model.workspace.input.InputFile;
import aiprof.model.workspace.input.ResourceReader;
import java.util.List;
import java.util.Map;
import java.util.concurrent.ConcurrentHashMap;

/**
 * One complete default profile for each kind that a fighter needs. They use the game's authoring defaults and its
 * fallback combat profile where known. Other values are invented, and none is retail data.
 */
public final class DefaultProfiles {
    /** The name of every default profile. */
    public static final String NAME = "default";

    /** The kinds that have a default, starting with the one that refers to all the others. */
    public static final List<ProfileKind> KINDS =
            List.of(ProfileKind.CHAR, ProfileKind.ONCC, ProfileKind.MELE, ProfileKind.CMBT, ProfileKind.ONWC);

    private static final Map<ProfileKind, Resource> READ = new ConcurrentHashMap<>();

    private DefaultProfiles() {}

    /** The whole file, in OniSplit's layout. */
    public static String text(ProfileKind kind) {
        return TsvResourceReader.text(DefaultProfiles.class, kind + ".xml");
    }

    public static Resource resource(ProfileKind kind) {
        return READ.computeIfAbsent(
                kind,
                unused -> ResourceReader.read(InputFile.inMemory("built-in/" + kind + NAME + ".xml", text(kind))));
    }

    public static ResourceInstance instance(ProfileKind kind) {
        return resource(kind).instances().get(0);
    }

    /** Whether a value comes from a default profile, including one filled into another profile. */
    public static boolean supplied(Located value) {
        return supplied(value.sourceRange());
    }

    public static boolean supplied(SourceRange range) {
        return READ.values().stream().anyMatch(resource -> resource.file().equals(range.file()));
    }
}
