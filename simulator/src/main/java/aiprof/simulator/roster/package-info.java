/** Turns the names and files on a command line into fighters whose values are all known. */
@NullMarked
package aiprof.simulator.roster;

import org.jspecify.annotations.NullMarked;
