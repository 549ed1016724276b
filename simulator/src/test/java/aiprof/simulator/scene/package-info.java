/** Small staged fights for tests of the game's AI. */
@NullMarked
package aiprof.simulator.scene;

import org.jspecify.annotations.NullMarked;
