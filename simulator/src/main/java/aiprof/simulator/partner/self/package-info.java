/** What a sparring partner knows and feels, and its hands and feet. */
@NullMarked
package aiprof.simulator.partner.self;

import org.jspecify.annotations.NullMarked;
