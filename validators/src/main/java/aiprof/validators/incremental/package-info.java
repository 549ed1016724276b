/** Keeps what the rules said of each profile from one check to the next. */
@NullMarked
package aiprof.validators.incremental;

import org.jspecify.annotations.NullMarked;
