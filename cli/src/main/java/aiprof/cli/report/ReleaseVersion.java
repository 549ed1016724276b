package aiprof.cli.report;

import java.util.Objects;

/** The version of this aiprof build. */
public final class ReleaseVersion {
    private ReleaseVersion() {}

    public static String version() {
        return Objects.requireNonNullElse(ReleaseVersion.class.getPackage().getImplementationVersion(), "unpackaged");
    }
}
