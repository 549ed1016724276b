/** How the game's AI notices gunfire coming its way and steps out of it. */
@NullMarked
package aiprof.simulator.dodge;

import org.jspecify.annotations.NullMarked;
