/** Edits to a user's file that are checked before they are written. */
@NullMarked
package aiprof.validators.edit;

import org.jspecify.annotations.NullMarked;
