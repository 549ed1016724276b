/** Why an AI does not do something: counts the steps towards it, and finds the line to change by trying changes in fights. */
@NullMarked
package aiprof.simulator.study.why;

import org.jspecify.annotations.NullMarked;
