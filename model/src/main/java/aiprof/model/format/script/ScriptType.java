package aiprof.model.format.script;

import aiprof.model.source.EnglishWords;
import java.util.Optional;
import java.util.stream.Stream;

/** The type of a script's value. */
public enum ScriptType {
    INT,
    FLOAT,
    BOOL,
    STRING,
    VOID;

    /** The type that a keyword names. */
    public static Optional<ScriptType> named(String keyword) {
        return Stream.of(values())
                .filter(type -> type.toString().equals(keyword))
                .findFirst();
    }

    /** Whether an argument of this type is accepted for a parameter of another. */
    public boolean passesAs(ScriptType parameter) {
        return this == parameter
                || (this == INT && (parameter == FLOAT || parameter == BOOL))
                || (this == BOOL && parameter == INT);
    }

    /** Whether one of the two is a string and the other a number, between which nothing converts. */
    public boolean clashesWith(ScriptType other) {
        return this != VOID && other != VOID && (this == STRING) != (other == STRING);
    }

    /** "an int", "a string". */
    public String withArticle() {
        return (this == INT ? "an " : "a ") + this;
    }

    @Override
    public String toString() {
        return EnglishWords.key(this);
    }
}
