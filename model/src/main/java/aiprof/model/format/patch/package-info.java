/** XmlTools' patch language, read and applied in memory. */
@NullMarked
package aiprof.model.format.patch;

import org.jspecify.annotations.NullMarked;
