/** The sparring partner format: an opponent whose mind is data. */
@NullMarked
package aiprof.model.profile.partner;

import org.jspecify.annotations.NullMarked;
