/** Makes the class-data archive with which the launchers start Java. */
@NullMarked
package aiprof.cli.start;

import org.jspecify.annotations.NullMarked;
