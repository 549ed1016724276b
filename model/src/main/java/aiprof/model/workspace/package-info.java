/** A mod over its base game, and the index that resolves references between their files. */
@NullMarked
package aiprof.model.workspace;

import org.jspecify.annotations.NullMarked;
