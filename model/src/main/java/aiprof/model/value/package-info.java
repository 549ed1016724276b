/** The immutable values of the profile classes. Each knows its origin, and whether it is known at all. */
@NullMarked
package aiprof.model.value;

import org.jspecify.annotations.NullMarked;
