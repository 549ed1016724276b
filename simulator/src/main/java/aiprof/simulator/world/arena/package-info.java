/** What a place offers the AI beyond its ground: alarm consoles and patrol paths. */
@NullMarked
package aiprof.simulator.world.arena;

import org.jspecify.annotations.NullMarked;
