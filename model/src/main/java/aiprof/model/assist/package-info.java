/** What an editor offers at a place in a document: explanations, completions and definitions. */
@NullMarked
package aiprof.model.assist;

import org.jspecify.annotations.NullMarked;
