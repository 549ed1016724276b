/** What a place offers the AI beyond its ground: alarm consoles and patrol paths. */
@NullMarked
package aiprof.simulator.site;

import org.jspecify.annotations.NullMarked;
