/** Rules about a combat profile by itself. */
@NullMarked
package aiprof.validators.rules.combat;

import org.jspecify.annotations.NullMarked;
