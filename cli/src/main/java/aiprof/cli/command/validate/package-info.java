/** The validate command, and its output formats. */
@NullMarked
package aiprof.cli.command.validate;

import org.jspecify.annotations.NullMarked;
