package aiprof.validators.finding;

import aiprof.model.source.EnglishWords;

/** How serious a finding is for the game or OniSplit, mildest first. */
public enum Severity {
    /** Legal, but surprising. */
    NOTE,
    /** Probably a mistake; or surely one, but the game survives it. */
    WARNING,
    /** The game crashes, the setting cannot do what it says, or OniSplit rejects the file or stores something else. */
    ERROR;

    public String label() {
        return EnglishWords.key(this);
    }

    public boolean isAtLeast(Severity other) {
        return compareTo(other) >= 0;
    }
}
