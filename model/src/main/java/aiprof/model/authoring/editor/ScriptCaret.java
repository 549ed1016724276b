package aiprof.model.authoring.editor;

import aiprof.model.format.script.ResolvedScriptFunction;
import aiprof.model.format.script.Script;
import aiprof.model.format.script.ScriptBuiltIn;
import aiprof.model.format.script.ScriptExpression;
import aiprof.model.format.script.ScriptResourceReference;
import aiprof.model.format.script.ScriptSymbol;
import aiprof.model.profile.ProfileKind;
import aiprof.model.profile.Reference;
import aiprof.model.profile.ResourceInstance;
import aiprof.model.source.SourceFile;
import aiprof.model.source.SourceRange;
import aiprof.model.workspace.ScriptFolder;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Stream;

/** A caret in a script, for hover, completion and go-to-definition. It reads the line's text, since a half-typed call does not parse. */
public final class ScriptCaret {
    private static final Pattern CALL_WITH_PARENTHESES = Pattern.compile("(\\w+)\\s*\\(([^()]*)$");
    private static final Pattern BARE_CALL =
            Pattern.compile("^\\s*(?:(?:fork|schedule|else)\\s+|if\\s*\\(.*\\)\\s*)?(\\w+)\\s+([^=(;]*)$");
    private static final Pattern BARE_ARGUMENT = Pattern.compile("\"[^\"]*\"|[^\\s\"]+");
    private static final int LONGEST_LINE = 1000;
    private static final List<String> STATEMENT_WORDS =
            List.of("else", "fork", "func", "if", "return", "schedule", "sleep", "var");

    private final ScriptFolder folder;
    private final Script script;
    private final int offset;
    private final SourceRange word;
    private final String before;

    /** What a name stands for: a heading, sentences about it, and its place unless it is built in. */
    public record Subject(String title, List<String> paragraphs, Optional<SourceRange> place) {}

    /** The argument that the caret is in. */
    private record Slot(ScriptBuiltIn command, int index, boolean needsQuotes) {}

    public ScriptCaret(ScriptFolder folder, Script script, int caret) {
        SourceFile file = script.file();
        this.folder = folder;
        this.script = script;
        this.offset = Math.min(caret, file.text().length());
        int start = offset;
        int end = offset;
        while (start > 0 && isInWord(file.text().charAt(start - 1))) {
            start--;
        }
        while (end < file.text().length() && isInWord(file.text().charAt(end))) {
            end++;
        }
        this.word = new SourceRange(file, start, end);
        this.before = file.text().substring(Math.max(file.lineStart(word.line()), start - LONGEST_LINE), start);
    }

    /** What the name or argument at the caret stands for. */
    public Optional<Subject> subject() {
        if (word.text().isEmpty() || isInComment()) {
            return Optional.empty();
        }
        Optional<Reference.Target> target = folder.references().stream()
                .filter(reference -> holdsCaret(reference.range()))
                .map(ScriptResourceReference::target)
                .findFirst();
        if (target.flatMap(Reference.Target::kind).isPresent()) {
            return target.flatMap(folder::find).map(ScriptCaret::describe);
        }
        boolean isText = function().stream()
                .flatMap(function -> function.operands().stream())
                .anyMatch(operand -> operand.expression() instanceof ScriptExpression.Literal literal
                        && holdsCaret(literal.range()));
        if (isText && target.isEmpty()) {
            return Optional.empty();
        }
        return function()
                .<ScriptSymbol>map(function -> function.locals().get(word.text()))
                .or(() -> folder.program().lookUp(word.text()))
                .map(ScriptCaret::describe);
    }

    public List<CompletionProposal> proposals() {
        if (isInComment()) {
            return List.of();
        }
        Optional<Slot> slot = slot();
        List<CompletionProposal> proposals =
                new ArrayList<>(slot.map(this::arguments).orElse(List.of()));
        if (slot.map(Slot::needsQuotes).orElse(!isInString())) {
            Stream.concat(
                            function().stream().flatMap(function -> function.locals().values().stream()),
                            folder.program().symbols().stream())
                    .filter(symbol -> slot.isEmpty() || !symbol.isCallable())
                    .forEach(symbol -> proposals.add(CompletionProposal.of(
                            symbol.isCallable() ? CompletionProposal.Sort.FUNCTION : CompletionProposal.Sort.VARIABLE,
                            symbol.name(),
                            symbol.signature(),
                            word)));
        }
        if (slot.isEmpty() && before.isBlank()) {
            STATEMENT_WORDS.forEach(keyword ->
                    proposals.add(CompletionProposal.of(CompletionProposal.Sort.CONSTANT, keyword, "", word)));
        }
        return proposals;
    }

    private Optional<Slot> slot() {
        Matcher enclosed = CALL_WITH_PARENTHESES.matcher(before);
        if (enclosed.find()) {
            int commas = (int) enclosed.group(2)
                    .replaceAll("\"[^\"]*\"", "")
                    .chars()
                    .filter(character -> character == ',')
                    .count();
            return command(enclosed.group(1)).map(command -> new Slot(command, commas, !isInString()));
        }
        Matcher bare = BARE_CALL.matcher(before);
        return bare.find()
                ? command(bare.group(1))
                        .map(command -> new Slot(
                                command,
                                (int) BARE_ARGUMENT
                                        .matcher(bare.group(2))
                                        .results()
                                        .count(),
                                false))
                : Optional.empty();
    }

    private Optional<ScriptBuiltIn> command(String name) {
        return folder.program().lookUp(name).orElse(null) instanceof ScriptBuiltIn command && command.isCallable()
                ? Optional.of(command)
                : Optional.empty();
    }

    private List<CompletionProposal> arguments(Slot slot) {
        String role = slot.command.roleAt(slot.index);
        ProfileKind kind = ScriptResourceReference.kindOf(role).orElse(null);
        if (kind != null && role.endsWith("-id")) {
            return folder.objects(kind).stream()
                    .filter(object -> object.number().isPresent())
                    .map(object -> CompletionProposal.of(
                            CompletionProposal.Sort.REFERENCE,
                            Integer.toString(object.number().getAsInt()),
                            (kind.noun() + " " + object.name()).strip(),
                            word))
                    .toList();
        }
        List<String> names = kind != null
                ? folder.namesOf(kind)
                : role.equals(Reference.Target.FUNCTION)
                        ? folder.program().functions().stream()
                                .map(function -> function.function().name())
                                .toList()
                        : slot.command.choicesAt(slot.index);
        return names.stream()
                .map(name -> {
                    boolean isSwitch = kind == null && name.matches("\\d");
                    boolean quoted = !isSwitch && !isInString() && (slot.needsQuotes || !Script.isPlainName(name));
                    return new CompletionProposal(
                            kind == null ? CompletionProposal.Sort.CONSTANT : CompletionProposal.Sort.REFERENCE,
                            name,
                            kind == null ? "" : kind.noun(),
                            word,
                            quoted ? '"' + name + '"' : name,
                            "");
                })
                .toList();
    }

    private static Subject describe(ResourceInstance target) {
        String name = target.kind().isObject() ? target.label() : target.node().resource();
        return new Subject(
                target.kind().noun() + " " + name,
                List.of("In " + target.node().resource() + "."),
                Optional.of(target.node().sourceRange()));
    }

    private static Subject describe(ScriptSymbol symbol) {
        return new Subject(
                symbol.signature(),
                symbol instanceof ScriptBuiltIn builtIn
                        ? builtIn.description()
                        : List.of("In " + symbol.definition().orElseThrow() + "."),
                symbol.definition());
    }

    private Optional<ResolvedScriptFunction> function() {
        return script.functionAt(offset).map(folder.program()::resolved);
    }

    private boolean holdsCaret(SourceRange range) {
        return range.file().equals(script.file()) && range.start() <= offset && offset <= range.end();
    }

    private boolean isInComment() {
        return script.comments().stream().anyMatch(comment -> holdsCaret(comment) && comment.start() < offset);
    }

    private boolean isInString() {
        return before.chars().filter(character -> character == '"').count() % 2 == 1;
    }

    private static boolean isInWord(char character) {
        return character == '_' || Character.isLetterOrDigit(character);
    }
}
