package aiprof.cli.command;

public final class ExitCode {
    public static final int DONE = 0;
    public static final int GATE_FAILED = 1;
    public static final int CANNOT_RUN = 2;

    private ExitCode() {}
}
