/** The commands that make and change profiles: new, set and fmt. */
@NullMarked
package aiprof.cli.command.author;

import org.jspecify.annotations.NullMarked;
