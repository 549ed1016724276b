/** Applies fixes, in memory and in as many passes as they need. */
@NullMarked
package aiprof.validators.fix;

import org.jspecify.annotations.NullMarked;
