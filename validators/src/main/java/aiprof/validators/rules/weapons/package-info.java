/** Rules about weapons, and the particles that they fire. */
@NullMarked
package aiprof.validators.rules.weapons;

import org.jspecify.annotations.NullMarked;
