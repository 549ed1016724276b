/** The {@code index} command. */
@NullMarked
package aiprof.cli.index;

import org.jspecify.annotations.NullMarked;
