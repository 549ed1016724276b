/** The terminal, and reports as text, Markdown, CSV and JSON. */
@NullMarked
package aiprof.cli.report;

import org.jspecify.annotations.NullMarked;
