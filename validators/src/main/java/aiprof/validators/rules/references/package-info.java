/** Rules about the names and ids by which files refer to each other. */
@NullMarked
package aiprof.validators.rules.references;

import org.jspecify.annotations.NullMarked;
