/** Reads XML into located elements, with Woodstox, and writes it as OniSplit does. */
@NullMarked
package aiprof.model.format.xml;

import org.jspecify.annotations.NullMarked;
