package aiprof.model.defaults;

import aiprof.model.input.InputFile;
import aiprof.model.input.ResourceReader;
import aiprof.model.profile.Kind;
import aiprof.model.resource.Instance;
import aiprof.model.resource.Resource;
import aiprof.model.source.Origin;
import aiprof.model.source.Tables;
import aiprof.model.tree.Located;
import java.util.List;
import java.util.Map;
import java.util.concurrent.ConcurrentHashMap;

/**
 * One complete default profile for each kind that a fighter needs. They use the game's authoring defaults and its
 * fallback combat profile where known. Other values are invented, and none is retail data.
 */
public final class Defaults {
    /** The name of every default profile. */
    public static final String NAME = "default";

    /** The kinds that have a default, starting with the one that refers to all the others. */
    public static final List<Kind> KINDS = List.of(Kind.CHAR, Kind.ONCC, Kind.MELE, Kind.CMBT, Kind.ONWC);

    private static final Map<Kind, Resource> READ = new ConcurrentHashMap<>();

    private Defaults() {}

    /** The whole file, in OniSplit's layout. */
    public static String text(Kind kind) {
        return Tables.text(Defaults.class, kind + ".xml");
    }

    public static Resource resource(Kind kind) {
        return READ.computeIfAbsent(
                kind,
                unused -> ResourceReader.read(InputFile.inMemory("built-in/" + kind + NAME + ".xml", text(kind))));
    }

    public static Instance instance(Kind kind) {
        return resource(kind).instances().get(0);
    }

    /** Whether a value comes from a default profile, including one filled into another profile. */
    public static boolean supplied(Located value) {
        return supplied(value.origin());
    }

    public static boolean supplied(Origin origin) {
        return READ.values().stream().anyMatch(resource -> resource.file().equals(origin.file()));
    }
}
