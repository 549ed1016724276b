/** Fields and values as a user names them on the command line. */
@NullMarked
package aiprof.model.address;

import org.jspecify.annotations.NullMarked;
