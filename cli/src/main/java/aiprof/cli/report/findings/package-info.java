/** Findings as text, as JSON, and in the formats that CI services read. */
@NullMarked
package aiprof.cli.report.findings;

import org.jspecify.annotations.NullMarked;
