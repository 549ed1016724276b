/** Which findings a project sees: aiprof.toml, suppression comments and baselines. */
@NullMarked
package aiprof.validators.policy;

import org.jspecify.annotations.NullMarked;
