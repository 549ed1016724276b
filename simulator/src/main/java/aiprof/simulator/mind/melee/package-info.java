/** Melee: how the game's AI weighs, picks, performs and defends, and what blows and throws do. */
@NullMarked
package aiprof.simulator.mind.melee;

import org.jspecify.annotations.NullMarked;
