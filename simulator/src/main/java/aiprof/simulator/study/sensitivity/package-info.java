/** Ranks fields and assumed values by how far each moves a fight. */
@NullMarked
package aiprof.simulator.study.sensitivity;

import org.jspecify.annotations.NullMarked;
