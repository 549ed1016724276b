package aiprof.cli.common;

import java.util.Objects;

/** Which aiprof this is. */
public final class Release {
    private Release() {}

    public static String version() {
        return Objects.requireNonNullElse(Release.class.getPackage().getImplementationVersion(), "unpackaged");
    }
}
