/** Rules about animations and their sets. */
@NullMarked
package aiprof.validators.rules.animations;

import org.jspecify.annotations.NullMarked;
