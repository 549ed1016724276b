/** Particle classes, as far as they decide what a weapon does. */
@NullMarked
package aiprof.model.profile.particle;

import org.jspecify.annotations.NullMarked;
