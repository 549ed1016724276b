package aiprof.cli.lsp;

import aiprof.cli.report.ControlCharacterEscaper;
import aiprof.model.authoring.editor.CaretContext;
import aiprof.model.authoring.editor.CompletionProposal;
import aiprof.model.authoring.editor.CompletionProvider;
import aiprof.model.authoring.editor.FieldHover;
import aiprof.model.authoring.editor.ScriptCaret;
import aiprof.model.field.Field;
import aiprof.model.field.MeasureUnit;
import aiprof.model.field.Profile;
import aiprof.model.source.EnglishWords;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.Optional;
import java.util.stream.Collectors;
import org.eclipse.lsp4j.CompletionItem;
import org.eclipse.lsp4j.CompletionItemKind;
import org.eclipse.lsp4j.Hover;
import org.eclipse.lsp4j.InsertTextFormat;
import org.eclipse.lsp4j.Location;
import org.eclipse.lsp4j.MarkupContent;
import org.eclipse.lsp4j.MarkupKind;
import org.eclipse.lsp4j.Position;
import org.eclipse.lsp4j.TextEdit;
import org.eclipse.lsp4j.jsonrpc.messages.Either;

/** Converts hover, completion and definition results to LSP types. */
final class LspAssistanceConverter {
    private LspAssistanceConverter() {}

    static Optional<Hover> hover(OpenDocument document, Position position) {
        Optional<ScriptCaret> inScript = document.scriptCaret(position);
        if (inScript.isPresent()) {
            return inScript.get()
                    .subject()
                    .map(subject -> new Hover(new MarkupContent(
                            MarkupKind.MARKDOWN,
                            subject.paragraphs().stream()
                                    .map(text -> "\n\n" + literal(text))
                                    .collect(Collectors.joining("", "**" + literal(subject.title()) + "**", "")))));
        }
        CaretContext caret = document.caret(position);
        return FieldHover.at(caret).map(hover -> {
            Field field = hover.field();
            List<String> paragraphs = new ArrayList<>();
            paragraphs.add("**" + field + "**"
                    + (field.unit() == MeasureUnit.NONE
                            ? ""
                            : " (" + field.unit().description() + ")"));
            paragraphs.add(literal(hover.meaning()));
            paragraphs.add(literal(hover.value()));
            target(document, caret)
                    .ifPresent(profile -> paragraphs.add(literal("Names " + EnglishWords.quote(profile.displayName())
                            + ", in " + profile.node().resource() + ".")));
            paragraphs.removeIf(String::isEmpty);
            return new Hover(new MarkupContent(MarkupKind.MARKDOWN, String.join("\n\n", paragraphs)));
        });
    }

    static List<Location> definition(OpenDocument document, Position position) {
        return document
                .scriptCaret(position)
                .map(caret -> caret.subject().flatMap(ScriptCaret.Subject::place))
                .orElseGet(() -> target(document, document.caret(position))
                        .map(profile -> profile.node().root().sourceRange())
                        .or(() -> document.functionNamedAt(position)))
                .flatMap(LspPositionConverter::location)
                .stream()
                .toList();
    }

    /** With snippets, the caret is left between an element's tags. */
    static List<CompletionItem> completions(OpenDocument document, Position position, boolean snippets) {
        List<CompletionItem> items = new ArrayList<>();
        for (CompletionProposal proposal : document.scriptCaret(position)
                .map(ScriptCaret::proposals)
                .orElseGet(() -> CompletionProvider.at(document.caret(position), document.scope()))) {
            CompletionItem item = new CompletionItem(proposal.label());
            boolean snippet = snippets && !proposal.after().isEmpty();
            item.setKind(kind(proposal.sort()));
            item.setDetail(proposal.detail().isEmpty() ? null : proposal.detail());
            item.setSortText(String.format(Locale.ROOT, "%06d", items.size()));
            item.setInsertTextFormat(snippet ? InsertTextFormat.Snippet : InsertTextFormat.PlainText);
            item.setTextEdit(Either.forLeft(new TextEdit(
                    LspPositionConverter.range(proposal.replaced()),
                    proposal.before() + (snippet ? "$0" : "") + proposal.after())));
            items.add(item);
        }
        return items;
    }

    private static Optional<Profile> target(OpenDocument document, CaretContext caret) {
        return caret.definition(document.scope(), document.instances());
    }

    private static CompletionItemKind kind(CompletionProposal.Sort sort) {
        return switch (sort) {
            case TAG -> CompletionItemKind.Field;
            case ATTRIBUTE -> CompletionItemKind.Property;
            case CONSTANT -> CompletionItemKind.EnumMember;
            case REFERENCE -> CompletionItemKind.Reference;
            case FUNCTION -> CompletionItemKind.Function;
            case VARIABLE -> CompletionItemKind.Variable;
        };
    }

    /** Escapes text so that Markdown shows it literally. */
    private static String literal(String text) {
        return ControlCharacterEscaper.of(text).replaceAll("[\\\\`*_\\[\\]<>&~]", "\\\\$0");
    }
}
