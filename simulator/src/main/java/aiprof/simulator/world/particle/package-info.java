/** The game's particle system, as far as damage needs it: events, emitters, motion, attractors, collisions and wounds. */
@NullMarked
package aiprof.simulator.world.particle;

import org.jspecify.annotations.NullMarked;
