/** Comments that silence rules. */
@NullMarked
package aiprof.validators.suppress;

import org.jspecify.annotations.NullMarked;
