/** What an AI sees, hears and remembers, and how alert that makes it. */
@NullMarked
package aiprof.simulator.world.senses;

import org.jspecify.annotations.NullMarked;
