/** The ground that a fight takes place on, and vectors. */
@NullMarked
package aiprof.simulator.world.terrain;

import org.jspecify.annotations.NullMarked;
