/** The mind of the game's AI: its combat behaviours, marksmanship, pursuit, alarm running and jobs. */
@NullMarked
package aiprof.simulator.oni;

import org.jspecify.annotations.NullMarked;
