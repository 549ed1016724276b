package aiprof.cli.common;

public final class Exit {
    public static final int DONE = 0;
    public static final int GATE_FAILED = 1;
    public static final int CANNOT_RUN = 2;

    private Exit() {}
}
