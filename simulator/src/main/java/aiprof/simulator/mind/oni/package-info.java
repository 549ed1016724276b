/** The mind of the game's AI: its combat behaviours, marksmanship, pursuit, alarm running and jobs. */
@NullMarked
package aiprof.simulator.mind.oni;

import org.jspecify.annotations.NullMarked;
