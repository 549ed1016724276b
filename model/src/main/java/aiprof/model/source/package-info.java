/** Files as text, places in them, edits to them, and the problems that readers find there. */
@NullMarked
package aiprof.model.source;

import org.jspecify.annotations.NullMarked;
