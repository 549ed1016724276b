/** Sparring partners: a utility AI that a file describes. */
@NullMarked
package aiprof.simulator.mind.partner;

import org.jspecify.annotations.NullMarked;
