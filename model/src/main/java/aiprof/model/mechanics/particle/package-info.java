/** Particle classes, read once into the form that fights play and that rules and descriptions reason about. */
@NullMarked
package aiprof.model.mechanics.particle;

import org.jspecify.annotations.NullMarked;
