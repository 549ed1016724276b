package aiprof.validators.suppress;

import aiprof.model.source.Origin;
import aiprof.validators.finding.Finding;

/**
 * One rule that one comment silences.
 *
 * @param id where the comment names the rule
 * @param reach the element that follows the comment, or the whole file
 */
record Suppression(Origin id, Origin reach, boolean wholeFile) {
    boolean covers(Finding finding) {
        int start = finding.origin().start();
        return finding.rule().equals(id.text()) && (wholeFile || (start >= reach.start() && start < reach.end()));
    }
}
