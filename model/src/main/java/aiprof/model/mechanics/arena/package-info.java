/** An arena as geometry: what stands where, and which places can be walked between. */
@NullMarked
package aiprof.model.mechanics.arena;

import org.jspecify.annotations.NullMarked;
