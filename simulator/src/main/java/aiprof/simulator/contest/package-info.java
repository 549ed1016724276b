/** The runs that the commands offer: duels, the firing range and tournaments. */
@NullMarked
package aiprof.simulator.contest;

import org.jspecify.annotations.NullMarked;
