package aiprof.model.authoring.editor;

import aiprof.model.field.ElementContentKind;
import aiprof.model.field.Field;
import aiprof.model.field.ScalarType;
import aiprof.model.profile.ProfileKind;
import aiprof.model.profile.game.MoveType;
import aiprof.model.profile.game.RetailNames;
import aiprof.model.source.SourceRange;
import aiprof.model.workspace.ReferenceScope;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;

/** Computes completions at a caret: tags, attributes, enums, flags, moves, names and ids. */
public final class CompletionProvider {
    private CompletionProvider() {}

    public static List<CompletionProposal> at(CaretContext caret, ReferenceScope scope) {
        return switch (caret.zone()) {
            case COMMENT -> List.of();
            case TAG_NAME -> TagCompletionProvider.at(caret);
            case END_TAG -> TagCompletionProvider.endTag(caret);
            case ATTRIBUTES -> caret.attributeAtCaret().isPresent() ? values(caret, scope) : attributes(caret);
            case CONTENT ->
                caret.subject()
                                .filter(subject -> subject.field().shape() == ElementContentKind.SCALAR)
                                .isPresent()
                        ? values(caret, scope)
                        : TagCompletionProvider.at(caret);
        };
    }

    /** The word around the caret, which is one of several in a set of flags. */
    static SourceRange wordAt(CaretContext caret) {
        String text = caret.file().text();
        int start = caret.offset();
        int end = start;
        while (start > 0 && isWordPart(text.charAt(start - 1))) {
            start--;
        }
        while (end < text.length() && isWordPart(text.charAt(end))) {
            end++;
        }
        return new SourceRange(caret.file(), start, end);
    }

    private static boolean isWordPart(char character) {
        return character > ' ' && "<>\"'=/,".indexOf(character) < 0;
    }

    private static List<CompletionProposal> values(CaretContext caret, ReferenceScope scope) {
        return caret.subject()
                .filter(subject -> subject.value().start() <= caret.offset())
                .map(subject -> values(subject, wordAt(caret), scope))
                .orElse(List.of());
    }

    private static List<CompletionProposal> values(
            CaretContext.Subject subject, SourceRange word, ReferenceScope scope) {
        Field field = subject.field();
        Optional<ProfileKind> target = ProfileKind.tagged(field.refersTo());
        if (target.isPresent()) {
            return choices(field, target.get(), scope).entrySet().stream()
                    .map(choice -> CompletionProposal.of(
                            CompletionProposal.Sort.REFERENCE, choice.getKey(), choice.getValue(), word))
                    .toList();
        }
        List<String> set = List.of(subject.value().text().split("[\\s,]+"));
        List<String> names =
                switch (field.type()) {
                    case ENUM -> field.vocabulary().names();
                    case FLAGS ->
                        field.vocabulary().names().stream()
                                .filter(flag -> flag.equals(word.text()) || !set.contains(flag))
                                .toList();
                    case YES_NO -> List.of("yes", "no");
                    case SWITCH -> List.of("true", "false");
                    default -> List.of();
                };
        return names.stream()
                .map(name -> CompletionProposal.of(
                        CompletionProposal.Sort.CONSTANT,
                        name,
                        field.type() == ScalarType.ENUM || field.type() == ScalarType.FLAGS
                                ? field.vocabulary().meaningOf(name)
                                : "",
                        word))
                .toList();
    }

    /** Each value that a reference may have, with a description. Without a base game, retail's known ones are added. */
    private static Map<String, String> choices(Field field, ProfileKind kind, ReferenceScope scope) {
        Map<String, String> choices = new LinkedHashMap<>();
        String prefix = field.type() == ScalarType.LINK ? kind.prefix() : "";
        if (field.type().isWholeNumber()) {
            scope.objects(kind)
                    .forEach(object ->
                            object.number().ifPresent(id -> choices.putIfAbsent(Integer.toString(id), object.label())));
        } else {
            scope.names(kind.isObject() ? kind.name() : kind.prefix())
                    .forEach(name -> choices.put(prefix + name, kind.noun()));
        }
        if (!scope.workspace().hasBase()) {
            RetailNames.names(kind.prefix())
                    .forEach(name -> choices.putIfAbsent(prefix + name, "retail " + kind.noun()));
            RetailNames.ids(kind.name()).forEach((id, name) -> choices.putIfAbsent(id.toString(), name + " (retail)"));
        }
        return choices;
    }

    /** A move takes only the attributes that its type has. */
    private static List<CompletionProposal> attributes(CaretContext caret) {
        List<Field> fields = caret.fieldOf(caret.element()).map(Field::children).orElse(List.of()).stream()
                .filter(Field::isAttribute)
                .toList();
        Optional<List<String>> parameters = fields.stream()
                .filter(field -> field.type() == ScalarType.ENUM)
                .findFirst()
                .flatMap(type -> caret.attribute(caret.element(), type.tag()).map(type.vocabulary()::namedIgnoringCase))
                .map(type -> type instanceof MoveType move ? move.parameters() : null);
        return fields.stream()
                .filter(field -> caret.attribute(caret.element(), field.tag()).isEmpty())
                .filter(field ->
                        parameters.map(taken -> taken.contains(field.tag())).orElse(true))
                .map(field -> new CompletionProposal(
                        CompletionProposal.Sort.ATTRIBUTE,
                        field.tag(),
                        field.meaning(),
                        wordAt(caret),
                        field.tag() + "=\"",
                        "\""))
                .toList();
    }
}
