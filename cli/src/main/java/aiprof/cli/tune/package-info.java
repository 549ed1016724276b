/** The tune command. */
@NullMarked
package aiprof.cli.tune;

import org.jspecify.annotations.NullMarked;
