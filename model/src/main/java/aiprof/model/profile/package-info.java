/** The kinds of profile. Each field is declared once, in the JAXB classes of the packages below. */
@NullMarked
package aiprof.model.profile;

import org.jspecify.annotations.NullMarked;
