/** A package's Mod_Info.cfg. */
@NullMarked
package aiprof.model.modinfo;

import org.jspecify.annotations.NullMarked;
