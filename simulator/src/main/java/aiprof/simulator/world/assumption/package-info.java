/** The values that no game file supplies: their defaults, overrides and use. */
@NullMarked
package aiprof.simulator.world.assumption;

import org.jspecify.annotations.NullMarked;
