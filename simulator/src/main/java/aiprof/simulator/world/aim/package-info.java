/** How the game's AI leads a target, lobs a shot and decides to pull the trigger. */
@NullMarked
package aiprof.simulator.world.aim;

import org.jspecify.annotations.NullMarked;
