/** The fight, its frame loop, and the bodies that minds drive. */
@NullMarked
package aiprof.simulator.world;

import org.jspecify.annotations.NullMarked;
