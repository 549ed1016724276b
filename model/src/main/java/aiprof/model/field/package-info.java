/** The field table: what each field is, as declared once on the profile classes. */
@NullMarked
package aiprof.model.field;

import org.jspecify.annotations.NullMarked;
