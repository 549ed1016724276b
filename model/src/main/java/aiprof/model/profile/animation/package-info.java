/** Animations and animation sets. */
@NullMarked
package aiprof.model.profile.animation;

import org.jspecify.annotations.NullMarked;
