/** What the game knows about melee moves, stances and animations, for the rules and the simulator alike. */
@NullMarked
package aiprof.model.mechanics.moves;

import org.jspecify.annotations.NullMarked;
