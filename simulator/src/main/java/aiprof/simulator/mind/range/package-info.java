/** The firing range: one shooter that holds its ground, against a scripted target that cannot die. */
@NullMarked
package aiprof.simulator.mind.range;

import org.jspecify.annotations.NullMarked;
