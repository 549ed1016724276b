/** The language server. */
@NullMarked
package aiprof.cli.lsp;

import org.jspecify.annotations.NullMarked;
