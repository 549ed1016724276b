/** What a fighter is made of, and the built-in profiles that stand in for missing parts. */
@NullMarked
package aiprof.model.mechanics.fighter;

import org.jspecify.annotations.NullMarked;
