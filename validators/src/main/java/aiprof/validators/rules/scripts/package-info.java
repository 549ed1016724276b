/** Rules about level scripts, and about what scripts and a level's objects need of each other. */
@NullMarked
package aiprof.validators.rules.scripts;

import org.jspecify.annotations.NullMarked;
