/** A forgiving scan of XML text, for comments and for documents that are still being typed. */
@NullMarked
package aiprof.model.markup;

import org.jspecify.annotations.NullMarked;
