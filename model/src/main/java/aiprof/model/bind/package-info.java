/** Binds checked trees to the profile classes, with JAXB. */
@NullMarked
package aiprof.model.bind;

import org.jspecify.annotations.NullMarked;
