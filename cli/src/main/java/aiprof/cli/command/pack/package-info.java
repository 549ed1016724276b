/** The commands that write one file from many: pack and index. */
@NullMarked
package aiprof.cli.command.pack;

import org.jspecify.annotations.NullMarked;
