/** The commands that fight: duel, range and tournament. */
@NullMarked
package aiprof.cli.command.duel;

import org.jspecify.annotations.NullMarked;
