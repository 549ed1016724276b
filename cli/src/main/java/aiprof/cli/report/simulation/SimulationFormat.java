package aiprof.cli.report.simulation;

/** The output formats of a simulation report. */
public enum SimulationFormat {
    TEXT,
    JSON,
    MARKDOWN,
    CSV
}
