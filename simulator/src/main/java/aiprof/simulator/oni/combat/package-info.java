/** The AI in combat: ranges, the fourteen behaviours, the choice of movement, and dodging. */
@NullMarked
package aiprof.simulator.oni.combat;

import org.jspecify.annotations.NullMarked;
