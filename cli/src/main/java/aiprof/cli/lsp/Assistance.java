package aiprof.cli.lsp;

import aiprof.cli.common.PlainText;
import aiprof.model.assist.Caret;
import aiprof.model.assist.Explanation;
import aiprof.model.assist.References;
import aiprof.model.assist.Suggestion;
import aiprof.model.assist.Suggestions;
import aiprof.model.bind.Profile;
import aiprof.model.field.Field;
import aiprof.model.field.Unit;
import aiprof.model.source.Words;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.Optional;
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
final class Assistance {
    private Assistance() {}

    static Optional<Hover> hover(Document document, Position position) {
        Caret caret = document.caret(position);
        return Explanation.at(caret).map(explanation -> {
            Field field = explanation.field();
            List<String> paragraphs = new ArrayList<>();
            paragraphs.add("**" + field + "**"
                    + (field.unit() == Unit.NONE ? "" : " (" + field.unit().description() + ")"));
            paragraphs.add(literal(explanation.meaning()));
            paragraphs.add(literal(explanation.value()));
            target(document, caret)
                    .ifPresent(profile -> paragraphs.add(literal("Names " + Words.quote(profile.displayName()) + ", in "
                            + profile.node().resource() + ".")));
            paragraphs.removeIf(String::isEmpty);
            return new Hover(new MarkupContent(MarkupKind.MARKDOWN, String.join("\n\n", paragraphs)));
        });
    }

    static List<Location> definition(Document document, Position position) {
        return target(document, document.caret(position))
                .map(profile -> profile.node().root().origin())
                .flatMap(Positions::location)
                .stream()
                .toList();
    }

    /** With snippets, the caret is left between an element's tags. */
    static List<CompletionItem> completions(Document document, Position position, boolean snippets) {
        List<CompletionItem> items = new ArrayList<>();
        for (Suggestion suggestion : Suggestions.at(document.caret(position), document.scope())) {
            CompletionItem item = new CompletionItem(suggestion.label());
            boolean snippet = snippets && !suggestion.after().isEmpty();
            item.setKind(kind(suggestion.sort()));
            item.setDetail(suggestion.detail().isEmpty() ? null : suggestion.detail());
            item.setSortText(String.format(Locale.ROOT, "%06d", items.size()));
            item.setInsertTextFormat(snippet ? InsertTextFormat.Snippet : InsertTextFormat.PlainText);
            item.setTextEdit(Either.forLeft(new TextEdit(
                    Positions.range(suggestion.replaced()),
                    suggestion.before() + (snippet ? "$0" : "") + suggestion.after())));
            items.add(item);
        }
        return items;
    }

    private static Optional<Profile> target(Document document, Caret caret) {
        return References.target(caret, document.scope(), document.instances());
    }

    private static CompletionItemKind kind(Suggestion.Sort sort) {
        return switch (sort) {
            case TAG -> CompletionItemKind.Field;
            case ATTRIBUTE -> CompletionItemKind.Property;
            case CONSTANT -> CompletionItemKind.EnumMember;
            case REFERENCE -> CompletionItemKind.Reference;
        };
    }

    /** Escapes text so that Markdown shows it literally. */
    private static String literal(String text) {
        return PlainText.of(text).replaceAll("[\\\\`*_\\[\\]<>&~]", "\\\\$0");
    }
}
