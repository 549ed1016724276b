/** The explain command: the rules and the fields, on a terminal. */
@NullMarked
package aiprof.cli.command.explain;

import org.jspecify.annotations.NullMarked;
