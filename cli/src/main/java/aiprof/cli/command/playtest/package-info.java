/** The playtest command and its report. */
@NullMarked
package aiprof.cli.command.playtest;

import org.jspecify.annotations.NullMarked;
