package aiprof.cli.sim;

/** The output formats of a simulation report. */
public enum SimFormat {
    TEXT,
    JSON,
    MARKDOWN,
    CSV
}
