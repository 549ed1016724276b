/** Reports of headings, paragraphs and tables, and their forms as terminal text, Markdown and CSV. */
@NullMarked
package aiprof.cli.page;

import org.jspecify.annotations.NullMarked;
