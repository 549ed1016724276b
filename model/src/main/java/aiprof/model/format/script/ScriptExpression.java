package aiprof.model.format.script;

import aiprof.model.source.SourceRange;
import java.util.List;

/** An expression of a script, grouped as the game groups it. */
public sealed interface ScriptExpression {
    SourceRange range();

    /** The expressions directly inside it, in the order that they are evaluated. */
    default List<ScriptExpression> parts() {
        return List.of();
    }

    /** This expression without the parentheses around it. */
    default ScriptExpression unwrapped() {
        return this;
    }

    /** A literal, or a bare argument, which is a string. A number's text is the part that the game reads. */
    record Literal(ScriptType type, String text, SourceRange range) implements ScriptExpression {
        public boolean isUnquotedString() {
            return type == ScriptType.STRING && range.end() - range.start() == text.length();
        }

        /** The value of a number or a truth value. */
        public double number() {
            return type == ScriptType.BOOL ? (text.equals("true") ? 1 : 0) : Double.parseDouble(text);
        }
    }

    /** A name. At the end of a line, a function's name calls it. */
    record Name(String text, SourceRange range, boolean endsLine) implements ScriptExpression {}

    /** A call, with parentheses or bare. */
    record Call(Name callee, List<ScriptExpression> arguments, boolean bare, SourceRange range)
            implements ScriptExpression {
        @Override
        public List<ScriptExpression> parts() {
            return arguments;
        }
    }

    /** A negation. */
    record Not(ScriptExpression operand, SourceRange range) implements ScriptExpression {
        @Override
        public List<ScriptExpression> parts() {
            return List.of(operand);
        }
    }

    /** An expression in parentheses. */
    record Parenthesized(ScriptExpression inner, SourceRange range) implements ScriptExpression {
        @Override
        public List<ScriptExpression> parts() {
            return List.of(inner);
        }

        @Override
        public ScriptExpression unwrapped() {
            return inner.unwrapped();
        }
    }

    /** Two operands and an operator, which may be {@code =}. */
    record Binary(
            ScriptExpression left,
            String operator,
            SourceRange operatorRange,
            ScriptExpression right,
            SourceRange range)
            implements ScriptExpression {
        @Override
        public List<ScriptExpression> parts() {
            return List.of(left, right);
        }

        public boolean isAssignment() {
            return operator.equals("=");
        }

        public boolean isSum() {
            return operator.equals("+") || operator.equals("-");
        }

        public boolean isLogical() {
            return operator.equals("and") || operator.equals("or");
        }

        public boolean isEquality() {
            return operator.equals("eq") || operator.equals("ne");
        }

        public boolean isSumOrComparison() {
            return !isAssignment() && !isLogical();
        }
    }

    /** Text whose mistake has been reported. Nothing is known of its value. */
    record Unreadable(SourceRange range) implements ScriptExpression {}
}
