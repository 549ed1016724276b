/** The fmt command. */
@NullMarked
package aiprof.cli.fmt;

import org.jspecify.annotations.NullMarked;
