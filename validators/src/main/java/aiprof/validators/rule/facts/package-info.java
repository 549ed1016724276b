/** What several rules need to know about a workspace, worked out once. */
@NullMarked
package aiprof.validators.rule.facts;

import org.jspecify.annotations.NullMarked;
