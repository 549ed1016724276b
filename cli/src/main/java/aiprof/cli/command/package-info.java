/** What all commands share. Each family of commands has a package below. */
@NullMarked
package aiprof.cli.command;

import org.jspecify.annotations.NullMarked;
