/** Reads XML into located elements, with Woodstox. */
@NullMarked
package aiprof.model.xml;

import org.jspecify.annotations.NullMarked;
