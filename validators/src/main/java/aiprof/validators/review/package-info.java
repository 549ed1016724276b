/** What a project sees of its findings, once its settings, comments and baseline are applied. */
@NullMarked
package aiprof.validators.review;

import org.jspecify.annotations.NullMarked;
