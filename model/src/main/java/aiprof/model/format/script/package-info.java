/** Level scripts (BSL): their syntax, the game's commands, and what the names in a level's scripts stand for. */
@NullMarked
package aiprof.model.format.script;

import org.jspecify.annotations.NullMarked;
