/** A fighter's animations as flat data, and where its blows reach. */
@NullMarked
package aiprof.simulator.moves;

import org.jspecify.annotations.NullMarked;
