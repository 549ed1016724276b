/** Rules about what a level does with its AIs: patrols, jobs, conversations, alarms and trigger volumes. */
@NullMarked
package aiprof.validators.rules.levels;

import org.jspecify.annotations.NullMarked;
