/** The commands that fight: duel, range and tournament. */
@NullMarked
package aiprof.cli.duel;

import org.jspecify.annotations.NullMarked;
