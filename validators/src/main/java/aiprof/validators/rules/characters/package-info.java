/** Rules about a character, with the class, weapon and profiles that it puts together. */
@NullMarked
package aiprof.validators.rules.characters;

import org.jspecify.annotations.NullMarked;
