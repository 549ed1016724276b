/** What the reports of all simulations share. */
@NullMarked
package aiprof.cli.report.simulation;

import org.jspecify.annotations.NullMarked;
