/** Guns, their ammunition and their projectiles, for every kind of mind. */
@NullMarked
package aiprof.simulator.world.gun;

import org.jspecify.annotations.NullMarked;
