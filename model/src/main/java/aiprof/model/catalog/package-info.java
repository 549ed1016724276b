/** Finds profiles by the names that people type. */
@NullMarked
package aiprof.model.catalog;

import org.jspecify.annotations.NullMarked;
