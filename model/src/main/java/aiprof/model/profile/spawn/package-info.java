/** Characters placed in a level. */
@NullMarked
package aiprof.model.profile.spawn;

import org.jspecify.annotations.NullMarked;
