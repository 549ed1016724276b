/** The tune command. */
@NullMarked
package aiprof.cli.command.tune;

import org.jspecify.annotations.NullMarked;
