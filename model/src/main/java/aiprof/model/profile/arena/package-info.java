/** The arena format: a room to fight in. */
@NullMarked
package aiprof.model.profile.arena;

import org.jspecify.annotations.NullMarked;
