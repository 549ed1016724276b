/** Writes XML as OniSplit does. */
@NullMarked
package aiprof.model.export;

import org.jspecify.annotations.NullMarked;
