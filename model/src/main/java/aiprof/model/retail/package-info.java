/** What has been published about the retail game's data. */
@NullMarked
package aiprof.model.retail;

import org.jspecify.annotations.NullMarked;
