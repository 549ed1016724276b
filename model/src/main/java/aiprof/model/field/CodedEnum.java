package aiprof.model.field;

/** An enum whose constants are not stored as their ordinals. */
public interface CodedEnum {
    long code();
}
