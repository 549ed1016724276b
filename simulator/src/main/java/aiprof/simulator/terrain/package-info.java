/** The ground that a fight takes place on. */
@NullMarked
package aiprof.simulator.terrain;

import org.jspecify.annotations.NullMarked;
