/** Rules about sight, hearing and memory. */
@NullMarked
package aiprof.validators.rules.senses;

import org.jspecify.annotations.NullMarked;
