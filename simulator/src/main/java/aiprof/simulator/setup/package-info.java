/** Resolves the fighters that a command names, compiles them into flat data, and assembles fights. */
@NullMarked
package aiprof.simulator.setup;

import org.jspecify.annotations.NullMarked;
