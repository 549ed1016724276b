/** The report as one self-contained web page, with charts and a replay. */
@NullMarked
package aiprof.cli.report.html;

import org.jspecify.annotations.NullMarked;
