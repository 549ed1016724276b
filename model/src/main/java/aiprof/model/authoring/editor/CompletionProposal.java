package aiprof.model.authoring.editor;

import aiprof.model.source.SourceRange;

/**
 * A completion proposal at a caret.
 *
 * @param replaced the text that it takes the place of
 * @param before what is inserted in front of the caret
 * @param after what is inserted behind the caret, such as an end tag
 */
public record CompletionProposal(
        Sort sort, String label, String detail, SourceRange replaced, String before, String after) {
    /** The category of a proposal. */
    public enum Sort {
        TAG,
        ATTRIBUTE,
        CONSTANT,
        REFERENCE,
        FUNCTION,
        VARIABLE
    }

    static CompletionProposal of(Sort sort, String text, String detail, SourceRange replaced) {
        return new CompletionProposal(sort, text, detail, replaced, text, "");
    }
}
