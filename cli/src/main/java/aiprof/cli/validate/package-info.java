/** The validate command, and its output formats. */
@NullMarked
package aiprof.cli.validate;

import org.jspecify.annotations.NullMarked;
