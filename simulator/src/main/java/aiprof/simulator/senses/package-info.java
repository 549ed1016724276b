/** What an AI sees, hears and remembers, and how alert that makes it. */
@NullMarked
package aiprof.simulator.senses;

import org.jspecify.annotations.NullMarked;
