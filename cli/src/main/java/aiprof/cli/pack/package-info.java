/** The {@code pack} command. */
@NullMarked
package aiprof.cli.pack;

import org.jspecify.annotations.NullMarked;
