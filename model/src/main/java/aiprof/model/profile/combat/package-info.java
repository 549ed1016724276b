/** Combat profiles. */
@NullMarked
package aiprof.model.profile.combat;

import org.jspecify.annotations.NullMarked;
