/** A fighter's animations as flat data, how a body plays them, and what its blows and throws do to others. */
@NullMarked
package aiprof.simulator.world.moves;

import org.jspecify.annotations.NullMarked;
