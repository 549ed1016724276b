/** Profiles as a designer thinks of them: in everyday units, and by what they do. */
@NullMarked
package aiprof.model.authoring.describe;

import org.jspecify.annotations.NullMarked;
