/** The profiles of one AI, compiled once into flat data that every thread shares. */
@NullMarked
package aiprof.simulator.oni.spec;

import org.jspecify.annotations.NullMarked;
