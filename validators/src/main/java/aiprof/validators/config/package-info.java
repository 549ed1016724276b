/** The settings of aiprof.toml and of the command line. */
@NullMarked
package aiprof.validators.config;

import org.jspecify.annotations.NullMarked;
