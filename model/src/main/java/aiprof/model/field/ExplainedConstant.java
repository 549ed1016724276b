package aiprof.model.field;

/** An enum constant that the manual explains. */
public interface ExplainedConstant {
    /** A sentence; empty where the name says all. */
    String meaning();
}
