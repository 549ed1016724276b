/** Measures how a change to a mod shifts its fights. */
@NullMarked
package aiprof.simulator.balance;

import org.jspecify.annotations.NullMarked;
