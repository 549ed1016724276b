/** Making new profiles, and changing the values of those that exist. */
@NullMarked
package aiprof.model.authoring;

import org.jspecify.annotations.NullMarked;
