/** The values that no game file supplies: their defaults, overrides and use. */
@NullMarked
package aiprof.simulator.assumed;

import org.jspecify.annotations.NullMarked;
