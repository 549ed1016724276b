/** What guns and minds report to those who listen to a fight. */
@NullMarked
package aiprof.simulator.events;

import org.jspecify.annotations.NullMarked;
