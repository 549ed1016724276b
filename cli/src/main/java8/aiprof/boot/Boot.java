package aiprof.boot;

import aiprof.cli.Main;
import aiprof.cli.command.ExitCode;

/** The jar's main class. It alone is compiled for Java 8, so that an old Java can say what to install. */
public final class Boot {
    private static final double JAVA_17_CLASS_VERSION = 61;

    private Boot() {}

    public static void main(String[] args) {
        if (Double.parseDouble(System.getProperty("java.class.version")) < JAVA_17_CLASS_VERSION) {
            System.err.println("error: aiprof needs Java 17 or later, but this is Java "
                    + System.getProperty("java.version") + ", in " + System.getProperty("java.home") + ".");
            System.err.println("Install a newer one from https://adoptium.net and point JAVA_HOME at it, or use the"
                    + " aiprof download for your system, which brings its own Java.");
            System.exit(ExitCode.CANNOT_RUN);
        }
        Main.main(args);
    }
}
