/** The AI out of combat: its job, its pursuit of what it has noticed, its panic, and what it does after a kill. */
@NullMarked
package aiprof.simulator.oni.duty;

import org.jspecify.annotations.NullMarked;
