/** What every part of one AI's mind shares: its body, gun, senses and ways of getting about. */
@NullMarked
package aiprof.simulator.oni.agent;

import org.jspecify.annotations.NullMarked;
