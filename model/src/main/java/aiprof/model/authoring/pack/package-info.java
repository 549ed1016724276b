/** Builds a package that the installer takes, from a mod's sources. */
@NullMarked
package aiprof.model.authoring.pack;

import org.jspecify.annotations.NullMarked;
