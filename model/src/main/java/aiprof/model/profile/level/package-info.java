/** What a level does with its AIs: patrols, flags, conversations, consoles, trigger volumes and the like. */
@NullMarked
package aiprof.model.profile.level;

import org.jspecify.annotations.NullMarked;
