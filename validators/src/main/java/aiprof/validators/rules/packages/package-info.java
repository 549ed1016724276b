/** What packages and patches do to each other and to the game. */
@NullMarked
package aiprof.validators.rules.packages;

import org.jspecify.annotations.NullMarked;
