/** The fight, its frame loop, and the bodies that minds drive. */
@NullMarked
package aiprof.simulator.core;

import org.jspecify.annotations.NullMarked;
