/** Sparring partners: a utility AI that a file describes. */
@NullMarked
package aiprof.simulator.partner;

import org.jspecify.annotations.NullMarked;
