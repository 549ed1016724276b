/** What a run found, as plain records. Their components are the names in the JSON reports. */
@NullMarked
package aiprof.simulator.run.result;

import org.jspecify.annotations.NullMarked;
