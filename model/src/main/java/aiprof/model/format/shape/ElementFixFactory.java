package aiprof.model.format.shape;

import aiprof.model.field.ElementPosition;
import aiprof.model.field.Field;
import aiprof.model.field.SourceElement;
import aiprof.model.source.Fix;
import aiprof.model.source.SourceFile;
import aiprof.model.source.SourceRange;
import aiprof.model.source.SpellingSuggester;
import aiprof.model.source.TextEdit;
import aiprof.model.source.XmlScanner;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

/** Fixes to elements. Each is null where the element has no text of its own to edit. */
final class ElementFixFactory {

    private ElementFixFactory() {}

    /** Safe only where the tag is plainly a spelling of the field's, and so cannot mean another setting. */
    static @Nullable Fix rename(SourceElement element, Field field) {
        return rename(element, field.tag(), isSpellingOf(element.name(), field));
    }

    static @Nullable Fix rename(SourceElement element, String tag, boolean safe) {
        if (!(element.elementPosition() instanceof ElementPosition.Written written)) {
            return null;
        }
        List<TextEdit> edits = new ArrayList<>();
        edits.add(new TextEdit(
                written.start() + 1, written.start() + 1 + element.name().length(), tag));
        if (!written.isSelfClosing()) {
            edits.add(TextEdit.replace(written.endTag(), "</" + tag + ">"));
        }
        return new Fix("Rename to <" + tag + ">", safe, written.file(), edits);
    }

    static @Nullable Fix setText(SourceElement element, String text) {
        return element.elementPosition()
                .editOfValue(text)
                .map(edit -> new Fix("Write " + text, true, element.startTag().file(), List.of(edit)))
                .orElse(null);
    }

    static @Nullable Fix setValue(SourceElement owner, SourceElement.Attribute attribute, String text) {
        return owner.elementPosition() instanceof ElementPosition.Written
                ? replace(attribute.valueOrigin(), text, text)
                : null;
    }

    static @Nullable Fix setName(SourceElement owner, SourceElement.Attribute attribute, Field field) {
        SourceRange name = attribute.nameOrigin();
        return owner.elementPosition() instanceof ElementPosition.Written
                ? new Fix(
                        "Write " + field.tag(),
                        isSpellingOf(attribute.name(), field),
                        name.file(),
                        List.of(TextEdit.replace(name, field.tag())))
                : null;
    }

    private static boolean isSpellingOf(String name, Field field) {
        Field parent = field.parent();
        List<String> siblings = (parent == null ? List.of(field) : parent.children())
                .stream().map(Field::tag).distinct().toList();
        return field.aliases().stream().anyMatch(name::equalsIgnoreCase)
                || SpellingSuggester.plainlyMeant(name, siblings).equals(Optional.of(field.tag()));
    }

    static @Nullable Fix selfClose(SourceElement element) {
        if (!(element.elementPosition() instanceof ElementPosition.Written written)
                || !written.file()
                        .text()
                        .substring(written.contentStart(), written.contentEnd())
                        .isBlank()) {
            return null;
        }
        return replace(
                new SourceRange(written.file(), written.contentStart() - 1, written.end()),
                " />",
                "<" + element.name() + " />");
    }

    /** Puts each element of the second list in the place of the one at the same index of the first. */
    static @Nullable Fix reorder(List<SourceElement> written, List<SourceElement> wanted) {
        List<TextEdit> edits = new ArrayList<>();
        SourceFile file = written.get(0).startTag().file();
        for (int i = 0; i < written.size(); i++) {
            if (!(written.get(i).elementPosition() instanceof ElementPosition.Written place)
                    || !place.file().equals(file)) {
                return null;
            }
            if (!written.get(i).equals(wanted.get(i))) {
                edits.add(TextEdit.replace(
                        withRemark(place.extent()),
                        withRemark(wanted.get(i).elementPosition().extent()).text()));
            }
        }
        return new Fix("Put the fields in OniSplit's order", true, file, edits);
    }

    /** A comment that ends an element's line is about that element, and moves with it. */
    private static SourceRange withRemark(SourceRange element) {
        SourceFile file = element.file();
        int lineEnd = file.lineEnd(file.lineAt(element.end()));
        return XmlScanner.tokens(file.text(), element.end(), lineEnd)
                .limit(1)
                .filter(token -> token.type() == XmlScanner.Type.COMMENT
                        && file.text().substring(element.end(), lineEnd).strip().length()
                                == token.end() - token.start())
                .map(remark -> new SourceRange(file, element.start(), remark.end()))
                .findFirst()
                .orElse(element);
    }

    private static Fix replace(SourceRange range, String text, String shown) {
        return new Fix("Write " + shown, true, range.file(), List.of(TextEdit.replace(range, text)));
    }
}
