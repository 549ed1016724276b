package aiprof.model.format.xml;

/**
 * A tag or a comment.
 *
 * @param name a tag's name; empty for the others, and for a tag that is no more than its bracket so far
 * @param finished whether it has its closing bracket
 */
public record XmlToken(Type type, String name, int start, int end, boolean finished) {
    public enum Type {
        START_TAG,
        END_TAG,
        EMPTY_TAG,
        COMMENT,
        /** A declaration, a processing instruction or a CDATA section. */
        OTHER
    }

    public boolean beginsElement() {
        return type == Type.START_TAG || type == Type.EMPTY_TAG;
    }

    public int nameStart() {
        return start + (type == Type.END_TAG ? 2 : 1);
    }

    public int nameEnd() {
        return nameStart() + name.length();
    }
}
