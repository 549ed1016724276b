/** Weapon classes. */
@NullMarked
package aiprof.model.profile.weapon;

import org.jspecify.annotations.NullMarked;
