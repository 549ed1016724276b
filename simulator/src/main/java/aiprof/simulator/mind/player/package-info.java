/** The game's own player: the rules that only it has, a person's skill at the controls, and one-note strategies. */
@NullMarked
package aiprof.simulator.mind.player;

import org.jspecify.annotations.NullMarked;
