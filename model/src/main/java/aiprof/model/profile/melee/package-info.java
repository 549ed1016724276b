/** Melee profiles, their techniques and moves. */
@NullMarked
package aiprof.model.profile.melee;

import org.jspecify.annotations.NullMarked;
