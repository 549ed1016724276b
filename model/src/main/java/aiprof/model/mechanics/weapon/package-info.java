/** What a weapon really fires, found by following its particles, and the distances at which an AI uses it. */
@NullMarked
package aiprof.model.mechanics.weapon;

import org.jspecify.annotations.NullMarked;
