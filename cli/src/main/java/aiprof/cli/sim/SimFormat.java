package aiprof.cli.sim;

/** The forms of a simulation's report. */
public enum SimFormat {
    TEXT,
    JSON,
    MARKDOWN,
    CSV
}
