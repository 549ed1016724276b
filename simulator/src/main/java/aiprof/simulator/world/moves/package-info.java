/** A fighter's animations as flat data, and where its blows reach. */
@NullMarked
package aiprof.simulator.world.moves;

import org.jspecify.annotations.NullMarked;
