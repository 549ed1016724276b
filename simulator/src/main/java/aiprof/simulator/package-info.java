@NullMarked
package aiprof.simulator;

import org.jspecify.annotations.NullMarked;
