package aiprof.model.format.script;

import aiprof.model.source.SourceRange;
import java.util.List;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** A statement of a script's function. */
public sealed interface ScriptStatement {
    /** Its keyword or opening brace, or else all of it. */
    SourceRange range();

    default List<ScriptExpression> expressions() {
        return List.of();
    }

    /** Statements in braces. */
    record Block(List<ScriptStatement> statements, SourceRange range) implements ScriptStatement {}

    /** A {@code var} in a function. */
    record Declaration(ScriptVariable variable, SourceRange range) implements ScriptStatement {
        @Override
        public List<ScriptExpression> expressions() {
            return Stream.ofNullable(variable.initialValue()).toList();
        }
    }

    /** An {@code if}, with its {@code else} if it has one. */
    record If(
            ScriptExpression condition,
            ScriptStatement then,
            @Nullable Else otherwise,
            SourceRange range) implements ScriptStatement {
        @Override
        public List<ScriptExpression> expressions() {
            return List.of(condition);
        }
    }

    /** The {@code else} of an {@code if}. */
    record Else(ScriptStatement statement, SourceRange range) {}

    /** A {@code sleep}. */
    record Sleep(ScriptExpression frames, SourceRange range) implements ScriptStatement {
        @Override
        public List<ScriptExpression> expressions() {
            return List.of(frames);
        }
    }

    /** A {@code return}. */
    record Return(@Nullable ScriptExpression value, SourceRange range) implements ScriptStatement {
        @Override
        public List<ScriptExpression> expressions() {
            return Stream.ofNullable(value).toList();
        }
    }

    /** A {@code fork}, which runs a call in a new thread. */
    record Fork(ScriptExpression.Call call, SourceRange range) implements ScriptStatement {
        @Override
        public List<ScriptExpression> expressions() {
            return List.of(call);
        }
    }

    /** A {@code schedule}. Its times are none, the one after {@code at}, or those after {@code repeat} and {@code every}. */
    record Schedule(ScriptExpression.Call call, List<ScriptExpression> times, SourceRange range)
            implements ScriptStatement {
        @Override
        public List<ScriptExpression> expressions() {
            return Stream.concat(Stream.of(call), times.stream()).toList();
        }
    }

    /** A call, an assignment or any other expression on its own. */
    record Evaluation(ScriptExpression expression) implements ScriptStatement {
        @Override
        public SourceRange range() {
            return expression.range();
        }

        @Override
        public List<ScriptExpression> expressions() {
            return List.of(expression);
        }
    }
}
