@NullMarked
package aiprof.cli;

import org.jspecify.annotations.NullMarked;
