/** The two trees of a file: elements as they were written, and nodes as their author meant them. */
@NullMarked
package aiprof.model.tree;

import org.jspecify.annotations.NullMarked;
