/** What differs in meaning between two resources, and the patch that makes one into the other. */
@NullMarked
package aiprof.model.authoring.diff;

import org.jspecify.annotations.NullMarked;
