/** What a check reports. */
@NullMarked
package aiprof.validators.finding;

import org.jspecify.annotations.NullMarked;
