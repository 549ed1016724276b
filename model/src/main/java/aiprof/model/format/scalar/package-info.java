/** What the text of one value means, to OniSplit and to its author. */
@NullMarked
package aiprof.model.format.scalar;

import org.jspecify.annotations.NullMarked;
