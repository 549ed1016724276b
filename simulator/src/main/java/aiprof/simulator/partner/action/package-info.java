/** What a sparring partner can do: one class for each kind of action. */
@NullMarked
package aiprof.simulator.partner.action;

import org.jspecify.annotations.NullMarked;
