/** A package's Mod_Info.cfg. */
@NullMarked
package aiprof.model.format.modinfo;

import org.jspecify.annotations.NullMarked;
