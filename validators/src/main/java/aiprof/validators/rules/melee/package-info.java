/** Rules about a melee profile as a whole. */
@NullMarked
package aiprof.validators.rules.melee;

import org.jspecify.annotations.NullMarked;
