/** The parts that classes, weapons and objects carry along. */
@NullMarked
package aiprof.model.profile.embedded;

import org.jspecify.annotations.NullMarked;
