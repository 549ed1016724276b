/** How a change to a mod shifts its fights, and which parts of the change no fight can measure. */
@NullMarked
package aiprof.simulator.study.balance;

import org.jspecify.annotations.NullMarked;
