/** Reads and writes Oni's binary files, by the offsets in the field table. */
@NullMarked
package aiprof.model.format.binary;

import org.jspecify.annotations.NullMarked;
