/** The list of all rules. Each package below holds the rules of one subject, with their pages beside them. */
@NullMarked
package aiprof.validators.rules;

import org.jspecify.annotations.NullMarked;
