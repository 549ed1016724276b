package aiprof.model.assist;

import aiprof.model.source.Origin;

/**
 * A completion proposal at a caret.
 *
 * @param replaced the text that it takes the place of
 * @param before what is inserted in front of the caret
 * @param after what is inserted behind the caret, such as an end tag
 */
public record Suggestion(Sort sort, String label, String detail, Origin replaced, String before, String after) {
    /** The category of a proposal. */
    public enum Sort {
        TAG,
        ATTRIBUTE,
        CONSTANT,
        REFERENCE
    }

    static Suggestion of(Sort sort, String text, String detail, Origin replaced) {
        return new Suggestion(sort, text, detail, replaced, text, "");
    }
}
