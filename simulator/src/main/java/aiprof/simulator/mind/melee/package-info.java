/** How the game's AI weighs, picks and performs techniques, and defends itself. */
@NullMarked
package aiprof.simulator.mind.melee;

import org.jspecify.annotations.NullMarked;
