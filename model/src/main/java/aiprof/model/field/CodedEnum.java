package aiprof.model.field;

/** An enum whose constants are not stored as their ordinals. */
public interface CodedEnum {
    long code();

    /** A flag set whose first constant is {@code None}, and whose others are its bits in order, with no gap. */
    interface Bits extends CodedEnum {
        int ordinal();

        @Override
        default long code() {
            return (1L << ordinal()) >> 1;
        }
    }
}
