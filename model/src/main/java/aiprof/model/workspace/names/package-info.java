/** Finds profiles, fields and values by the names that users type. */
@NullMarked
package aiprof.model.workspace.names;

import org.jspecify.annotations.NullMarked;
