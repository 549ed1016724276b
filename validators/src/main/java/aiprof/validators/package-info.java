@NullMarked
package aiprof.validators;

import org.jspecify.annotations.NullMarked;
