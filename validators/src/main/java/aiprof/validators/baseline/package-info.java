/** Findings that a project has accepted. */
@NullMarked
package aiprof.validators.baseline;

import org.jspecify.annotations.NullMarked;
