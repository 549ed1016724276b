/** What every rule is made of. */
@NullMarked
package aiprof.validators.rule;

import org.jspecify.annotations.NullMarked;
