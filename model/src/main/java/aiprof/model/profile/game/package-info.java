/** The game's enums and flags. Constants are spelled as OniSplit spells them, mistakes included. */
@NullMarked
package aiprof.model.profile.game;

import org.jspecify.annotations.NullMarked;
