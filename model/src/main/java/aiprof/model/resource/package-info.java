/** What one file holds, once it has been checked. */
@NullMarked
package aiprof.model.resource;

import org.jspecify.annotations.NullMarked;
