/** What an editor offers at a place in a document: explanations, completions and definitions. */
@NullMarked
package aiprof.model.authoring.editor;

import org.jspecify.annotations.NullMarked;
