package aiprof.validators.finding;

import aiprof.model.source.EnglishWords;

/** Why a finding is counted, but not shown. */
public enum FindingHiddenReason {
    /** A comment in the file silences it. */
    SUPPRESSED,
    /** The baseline accepts it. */
    BASELINE,
    /** The base game's own copy of the element has it too. */
    INHERITED;

    public String label() {
        return EnglishWords.key(this);
    }
}
