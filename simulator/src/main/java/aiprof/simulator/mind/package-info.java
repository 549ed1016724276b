/** What drives a body: the game's AI, a sparring partner, or the script of a firing range. */
@NullMarked
package aiprof.simulator.mind;

import org.jspecify.annotations.NullMarked;
