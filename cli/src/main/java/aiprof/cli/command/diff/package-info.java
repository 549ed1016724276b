/** The command that compares two versions of a mod. */
@NullMarked
package aiprof.cli.command.diff;

import org.jspecify.annotations.NullMarked;
