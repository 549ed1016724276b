/** Rules about one technique of a melee profile, and its moves. */
@NullMarked
package aiprof.validators.rules.techniques;

import org.jspecify.annotations.NullMarked;
