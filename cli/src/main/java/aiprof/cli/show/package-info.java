/** The show command. */
@NullMarked
package aiprof.cli.show;

import org.jspecify.annotations.NullMarked;
