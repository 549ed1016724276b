/** Rules about arenas and sparring partners. */
@NullMarked
package aiprof.validators.rules.sparring;

import org.jspecify.annotations.NullMarked;
