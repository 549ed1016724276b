/** What the commands that simulate have in common: options, refusals, progress and output. */
@NullMarked
package aiprof.cli.command.simulation;

import org.jspecify.annotations.NullMarked;
