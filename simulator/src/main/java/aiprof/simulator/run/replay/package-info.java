/** Fights one duel again, and keeps all that happened in it. */
@NullMarked
package aiprof.simulator.run.replay;

import org.jspecify.annotations.NullMarked;
