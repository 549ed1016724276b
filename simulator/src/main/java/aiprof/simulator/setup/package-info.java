/** Compiles fighters into flat data, and assembles fights from them. */
@NullMarked
package aiprof.simulator.setup;

import org.jspecify.annotations.NullMarked;
