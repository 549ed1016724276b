/** The field reference, which joins the field table to the rules that watch each field. */
@NullMarked
package aiprof.validators.manual;

import org.jspecify.annotations.NullMarked;
