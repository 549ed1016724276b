/** The shape check: aligns elements with the field table, reports where OniSplit would fail or differ, and passes on what the author meant. */
@NullMarked
package aiprof.model.format.shape;

import org.jspecify.annotations.NullMarked;
