package aiprof.model.mechanics.arena;

import aiprof.model.testing.Workspaces;

/** Arena files for tests. */
public final class ArenaXml {
    private ArenaXml() {}

    /** A whole file round some elements. */
    public static String file(String content) {
        return "<Arena>\n<Version>1</Version>\n" + content + "\n</Arena>";
    }

    public static FloorPlan plan(String content) {
        return ArenaLookup.find("test", () -> Workspaces.of("test.xml", file(content)))
                .orElseThrow();
    }

    public static FloorPlan builtIn(String name) {
        return ArenaLookup.find(name, () -> Workspaces.of()).orElseThrow();
    }
}
