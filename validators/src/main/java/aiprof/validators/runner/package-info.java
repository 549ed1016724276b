/** Runs the rules over a workspace, whole or after an edit, and applies the project's policy. */
@NullMarked
package aiprof.validators.runner;

import org.jspecify.annotations.NullMarked;
