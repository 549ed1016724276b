/** Sparring partners as data: the built-in ones, and how their actions score. */
@NullMarked
package aiprof.model.partner;

import org.jspecify.annotations.NullMarked;
