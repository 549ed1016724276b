/** The field table, and the elements, checked nodes and values that it describes. */
@NullMarked
package aiprof.model.field;

import org.jspecify.annotations.NullMarked;
