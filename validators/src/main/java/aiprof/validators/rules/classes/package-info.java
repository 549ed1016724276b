/** Rules about how a class aims and dodges. */
@NullMarked
package aiprof.validators.rules.classes;

import org.jspecify.annotations.NullMarked;
