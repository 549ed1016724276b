/** The show command. */
@NullMarked
package aiprof.cli.command.show;

import org.jspecify.annotations.NullMarked;
