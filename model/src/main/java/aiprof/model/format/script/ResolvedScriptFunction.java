package aiprof.model.format.script;

import aiprof.model.format.script.ScriptExpression.Binary;
import aiprof.model.format.script.ScriptExpression.Call;
import aiprof.model.format.script.ScriptExpression.Literal;
import aiprof.model.format.script.ScriptExpression.Name;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Deque;
import java.util.HashMap;
import java.util.IdentityHashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** A function whose names have been looked up, with its statements, expressions and calls listed in the order that they run. */
public final class ResolvedScriptFunction {
    private final ScriptFunction function;
    private final LevelScriptProgram program;
    private final Deque<Map<String, ScriptVariable>> scopes = new ArrayDeque<>();
    private final IdentityHashMap<Name, ScriptSymbol> symbols = new IdentityHashMap<>();
    private final IdentityHashMap<ScriptExpression, ScriptCallSite> callsByExpression = new IdentityHashMap<>();
    private final Map<String, ScriptVariable> locals = new LinkedHashMap<>();
    private final List<Step> steps = new ArrayList<>();
    private final List<Operand> operands = new ArrayList<>();
    private final List<ScriptCallSite> calls = new ArrayList<>();
    private final Map<ScriptVariable, ScriptVariable> redeclared = new LinkedHashMap<>();

    private boolean returnsValue;

    /**
     * A statement in its place.
     *
     * @param branches the branches that it is in, the outermost first
     * @param calls those of its own expressions
     */
    public record Step(ScriptStatement statement, List<Branch> branches, List<ScriptCallSite> calls) {
        public boolean isConditional() {
            return !branches.isEmpty();
        }
    }

    /** One of the two branches of an {@code if}. */
    public record Branch(ScriptStatement.If owner, boolean isFirst) {
        /** As {@code equals}, without comparing all the statements inside. */
        public boolean isSameAs(Branch other) {
            return isFirst == other.isFirst && owner.range().equals(other.owner.range());
        }
    }

    /** An expression in its place. Its parent is null if it is a whole expression of the statement. */
    public record Operand(
            ScriptExpression expression, @Nullable ScriptExpression parent, ScriptStatement statement) {
        /** Whether it is a whole statement, so that its value is not used. */
        public boolean standsAlone() {
            return parent == null && statement instanceof ScriptStatement.Evaluation;
        }

        public boolean isAssignedTo() {
            return parent instanceof Binary binary
                    && binary.isAssignment()
                    && binary.left().range().equals(expression.range());
        }
    }

    ResolvedScriptFunction(ScriptFunction function, LevelScriptProgram program) {
        this.function = function;
        this.program = program;
        scopes.push(new HashMap<>());
        function.parameters().forEach(this::declare);
        function.body().statements().forEach(statement -> visit(statement, List.of()));
    }

    public ScriptFunction function() {
        return function;
    }

    public List<Step> steps() {
        return steps;
    }

    public List<Operand> operands() {
        return operands;
    }

    public List<ScriptCallSite> calls() {
        return calls;
    }

    /** Its parameters and local variables, by name. */
    public Map<String, ScriptVariable> locals() {
        return locals;
    }

    /** Whether it has a {@code return} with a value. */
    public boolean returnsValue() {
        return returnsValue;
    }

    public boolean hasLocal(String name) {
        return locals.containsKey(name);
    }

    /** Each local variable that is declared again in one block, with its first declaration. */
    public Map<ScriptVariable, ScriptVariable> redeclared() {
        return redeclared;
    }

    /** What an expression stands for, if it is a name that something has. */
    public Optional<ScriptSymbol> symbolOf(ScriptExpression expression) {
        return expression.unwrapped() instanceof Name name ? Optional.ofNullable(symbols.get(name)) : Optional.empty();
    }

    /** Whether an expression is a name that nothing is known to have. */
    public boolean isUndeclared(ScriptExpression expression) {
        return expression.unwrapped() instanceof Name name && !symbols.containsKey(name);
    }

    /** The call that an expression makes, if it is a call, or a function's name at the end of a line. */
    public Optional<ScriptCallSite> callOf(ScriptExpression expression) {
        return Optional.ofNullable(callsByExpression.get(expression.unwrapped()));
    }

    /** Empty where the type is not known, where there is no value, and for an undeclared name. */
    public Optional<ScriptType> typeOf(ScriptExpression wrapped) {
        ScriptExpression expression = wrapped.unwrapped();
        if (expression instanceof Literal literal) {
            return Optional.of(literal.type());
        }
        if (expression instanceof Binary binary) {
            return binary.isSum() || binary.isAssignment() ? typeOf(binary.left()) : Optional.of(ScriptType.BOOL);
        }
        if (expression instanceof ScriptExpression.Not) {
            return Optional.of(ScriptType.BOOL);
        }
        return callOf(expression)
                .map(ScriptCallSite::callee)
                .filter(ScriptSymbol::isCallable)
                .or(() -> symbolOf(expression).filter(symbol -> !symbol.isCallable()))
                .map(ScriptSymbol::type)
                .filter(type -> type != ScriptType.VOID);
    }

    private void visit(ScriptStatement statement, List<Branch> branches) {
        returnsValue |= statement instanceof ScriptStatement.Return exit && exit.value() != null;
        int firstCall = calls.size();
        statement
                .expressions()
                .forEach(expression -> visit(new Operand(expression, null, statement), !branches.isEmpty()));
        steps.add(new Step(statement, branches, List.copyOf(calls.subList(firstCall, calls.size()))));
        if (statement instanceof ScriptStatement.Block block) {
            scopes.push(new HashMap<>());
            block.statements().forEach(inner -> visit(inner, branches));
            scopes.pop();
        } else if (statement instanceof ScriptStatement.If choice) {
            visit(choice.then(), inside(branches, new Branch(choice, true)));
            if (choice.otherwise() != null) {
                visit(choice.otherwise().statement(), inside(branches, new Branch(choice, false)));
            }
        } else if (statement instanceof ScriptStatement.Declaration declaration) {
            declare(declaration.variable());
        }
    }

    private static List<Branch> inside(List<Branch> outer, Branch branch) {
        return Stream.concat(outer.stream(), Stream.of(branch)).toList();
    }

    private void declare(ScriptVariable variable) {
        locals.putIfAbsent(variable.name(), variable);
        ScriptVariable first = scopes.element().putIfAbsent(variable.name(), variable);
        if (first != null) {
            redeclared.put(variable, first);
        }
    }

    private void visit(Operand operand, boolean conditional) {
        ScriptExpression expression = operand.expression();
        for (ScriptExpression part : expression.parts()) {
            visit(new Operand(part, /* parent= */ expression, operand.statement()), conditional);
        }
        operands.add(operand);
        if (expression instanceof Call call) {
            addCall(call, operand, conditional);
        } else if (expression instanceof Name name) {
            ScriptSymbol symbol = lookUp(name);
            if (symbol != null && symbol.isCallable() && name.endsLine()) {
                addCall(new Call(name, List.of(), true, name.range()), operand, conditional);
            }
        }
    }

    private void addCall(Call call, Operand operand, boolean conditional) {
        List<ScriptArgument> arguments =
                call.arguments().stream().map(this::argument).toList();
        ScriptCallSite site =
                new ScriptCallSite(call, lookUp(call.callee()), arguments, operand.statement(), conditional);
        calls.add(site);
        callsByExpression.put(operand.expression(), site);
    }

    /** Where some scripts are missing, an undeclared name may be a variable of theirs. */
    private ScriptArgument argument(ScriptExpression expression) {
        ScriptExpression value = expression.unwrapped();
        if (value instanceof Name name && isUndeclared(name) && program.isComplete()) {
            value = new Literal(ScriptType.STRING, name.text(), name.range());
        }
        return new ScriptArgument(
                expression, typeOf(value), value instanceof Literal literal ? Optional.of(literal) : Optional.empty());
    }

    private @Nullable ScriptSymbol lookUp(Name name) {
        ScriptSymbol symbol = null;
        for (Map<String, ScriptVariable> scope : scopes) {
            symbol = symbol == null ? scope.get(name.text()) : symbol;
        }
        symbol = symbol == null ? program.lookUp(name.text()).orElse(null) : symbol;
        if (symbol != null) {
            symbols.put(name, symbol);
        }
        return symbol;
    }
}
