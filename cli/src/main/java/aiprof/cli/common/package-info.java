/** What all commands share: the terminal, exit codes and common options. */
@NullMarked
package aiprof.cli.common;

import org.jspecify.annotations.NullMarked;
