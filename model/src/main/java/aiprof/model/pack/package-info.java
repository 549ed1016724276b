/** Builds a package that the installer takes, from a mod's sources. */
@NullMarked
package aiprof.model.pack;

import org.jspecify.annotations.NullMarked;
