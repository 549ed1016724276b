/** Applies fixes and edits in memory, and checks that they bring no new error. */
@NullMarked
package aiprof.validators.fix;

import org.jspecify.annotations.NullMarked;
