/** Rules about mistakes that values of any kind of profile can have. */
@NullMarked
package aiprof.validators.rules.values;

import org.jspecify.annotations.NullMarked;
