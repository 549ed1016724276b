/** Finds the files that the user's paths stand for, and reads each into a resource. */
@NullMarked
package aiprof.model.workspace.input;

import org.jspecify.annotations.NullMarked;
