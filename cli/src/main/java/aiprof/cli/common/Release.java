package aiprof.cli.common;

import java.util.Objects;

/** The version of this aiprof build. */
public final class Release {
    private Release() {}

    public static String version() {
        return Objects.requireNonNullElse(Release.class.getPackage().getImplementationVersion(), "unpackaged");
    }
}
