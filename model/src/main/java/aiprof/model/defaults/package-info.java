/** The built-in profiles, which stand in for whatever the files do not supply. */
@NullMarked
package aiprof.model.defaults;

import org.jspecify.annotations.NullMarked;
