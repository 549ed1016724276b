package aiprof.validators.policy;

import aiprof.model.source.SourceRange;

/**
 * The suppression of one rule by one comment.
 *
 * @param id where the comment names the rule
 * @param start the first offset that it reaches: of the element after the comment, or of the file
 * @param end the offset just past its reach
 */
record Suppression(SourceRange id, int start, int end, boolean wholeFile) {}
