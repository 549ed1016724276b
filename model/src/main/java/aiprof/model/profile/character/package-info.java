/** Character classes and their variants. */
@NullMarked
package aiprof.model.profile.character;

import org.jspecify.annotations.NullMarked;
