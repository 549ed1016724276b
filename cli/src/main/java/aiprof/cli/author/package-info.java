/** The commands that make and change profiles. */
@NullMarked
package aiprof.cli.author;

import org.jspecify.annotations.NullMarked;
