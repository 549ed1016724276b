/** Plays a mod's enemies as the player would: what each costs, what it tests, how it can be cheated, and the gate on those. */
@NullMarked
package aiprof.simulator.study.playtest;

import org.jspecify.annotations.NullMarked;
