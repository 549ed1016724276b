package aiprof.model.format.script;

import aiprof.model.source.SourceFile;
import java.util.Optional;
import java.util.stream.Collectors;
import java.util.stream.IntStream;

/** Writes what an index keeps of a script: its declarations, what it calls and names, and whether it waits. The result is a script itself. */
public final class ScriptOutlineWriter {
    private static final String HEADING = "# An outline, written by aiprof index.\n";

    private ScriptOutlineWriter() {}

    public static boolean isOutline(SourceFile file) {
        return file.text().startsWith(HEADING);
    }

    public static String of(Script script, LevelScriptProgram program) {
        StringBuilder text = new StringBuilder(HEADING);
        for (ScriptSymbol symbol : script.definitions()) {
            text.append(symbol.signature());
            if (symbol instanceof ScriptFunction function) {
                text.append(" {")
                        .append(body(program.resolved(function), program))
                        .append(" }\n");
            } else {
                text.append(" = ").append(anyValue(symbol.type())).append(";\n");
            }
        }
        return text.toString();
    }

    /** The calls stand in an {@code if}, since their order and conditions are not kept. */
    private static String body(ResolvedScriptFunction function, LevelScriptProgram program) {
        String calls = function.calls().stream()
                .flatMap(call -> outline(call).stream())
                .distinct()
                .sorted()
                .collect(Collectors.joining());
        boolean surelySleeps = function.steps().stream()
                .anyMatch(step -> step.statement() instanceof ScriptStatement.Sleep && !step.isConditional());
        ScriptType type = function.function().type();
        boolean waits = type == ScriptType.VOID && program.canWait(function.function());
        String uncertain = calls + (waits && !surelySleeps ? " sleep 1;" : "");
        return (uncertain.isEmpty() ? "" : " if (1) {" + uncertain + " }")
                + (waits && surelySleeps ? " sleep 1;" : "")
                + (function.returnsValue() ? " return " + anyValue(type) + ";" : "");
    }

    private static Optional<String> outline(ScriptCallSite call) {
        if (call.function().isPresent()) {
            return Optional.of((call.isDirect() ? " " : " fork ") + call.name() + "();");
        }
        boolean matters = call.runs("ai2_spawnall")
                || IntStream.range(0, call.passed().size())
                        .mapToObj(call::roleAt)
                        .anyMatch(ScriptResourceReference::namesSomething);
        return matters
                ? Optional.of(call.passed().stream()
                        .map(ScriptOutlineWriter::outline)
                        .collect(Collectors.joining(", ", " " + call.name() + "(", ");")))
                : Optional.empty();
    }

    /** A value that is not written out becomes a sum, which is as unknown. */
    private static String outline(ScriptArgument argument) {
        String any = anyValue(argument.type().orElse(ScriptType.STRING));
        return argument.literal()
                .map(literal -> literal.type() == ScriptType.STRING ? '"' + literal.text() + '"' : literal.text())
                .orElse(any + " + " + any);
    }

    private static String anyValue(ScriptType type) {
        return type == ScriptType.STRING ? "\"?\"" : "0";
    }
}
