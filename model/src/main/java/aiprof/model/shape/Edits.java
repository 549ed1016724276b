package aiprof.model.shape;

import aiprof.model.source.Fix;
import aiprof.model.source.Origin;
import aiprof.model.source.SourceFile;
import aiprof.model.source.TextEdit;
import aiprof.model.tree.Element;
import aiprof.model.tree.Place;
import java.util.ArrayList;
import java.util.List;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;

/** Safe fixes to elements. Each is null where the element has no text of its own to edit. */
final class Edits {
    private static final Pattern REMARK = Pattern.compile("[ \\t]*+<!--(?>.*?-->)(?=[ \\t]*+[\\r\\n])");

    private Edits() {}

    static @Nullable Fix rename(Element element, String tag) {
        if (!(element.place() instanceof Place.Written written)) {
            return null;
        }
        List<TextEdit> edits = new ArrayList<>();
        edits.add(new TextEdit(
                written.start() + 1, written.start() + 1 + element.name().length(), tag));
        if (!written.isSelfClosing()) {
            edits.add(TextEdit.replace(written.endTag(), "</" + tag + ">"));
        }
        return new Fix("Rename to <" + tag + ">", true, written.file(), edits);
    }

    static @Nullable Fix setText(Element element, String text) {
        return element.place()
                .editOfValue(text)
                .map(edit ->
                        new Fix("Write " + text, true, element.place().tag().file(), List.of(edit)))
                .orElse(null);
    }

    static @Nullable Fix setValue(Element owner, Element.Attribute attribute, String text) {
        return owner.place() instanceof Place.Written ? replace(attribute.valueOrigin(), text, text) : null;
    }

    static @Nullable Fix setName(Element owner, Element.Attribute attribute, String name) {
        return owner.place() instanceof Place.Written ? replace(attribute.nameOrigin(), name, name) : null;
    }

    static @Nullable Fix selfClose(Element element) {
        String closed = "<" + element.name() + " />";
        return element.place() instanceof Place.Written written
                        && !written.value().text().contains("<!--")
                ? replace(written.extent(), closed, closed)
                : null;
    }

    /** Puts each element of the second list in the place of the one at the same index of the first. */
    static @Nullable Fix reorder(List<Element> written, List<Element> wanted) {
        List<TextEdit> edits = new ArrayList<>();
        SourceFile file = written.get(0).place().tag().file();
        for (int i = 0; i < written.size(); i++) {
            if (!(written.get(i).place() instanceof Place.Written place)
                    || !place.file().equals(file)) {
                return null;
            }
            if (!written.get(i).equals(wanted.get(i))) {
                edits.add(TextEdit.replace(
                        withRemark(place.extent()),
                        withRemark(wanted.get(i).place().extent()).text()));
            }
        }
        return new Fix("Put the fields in OniSplit's order", true, file, edits);
    }

    /** A comment that ends an element's line is about that element, and moves with it. */
    private static Origin withRemark(Origin element) {
        String text = element.file().text();
        Matcher remark = REMARK.matcher(text).region(element.end(), text.length());
        return remark.lookingAt() ? new Origin(element.file(), element.start(), remark.end()) : element;
    }

    private static Fix replace(Origin range, String text, String shown) {
        return new Fix("Write " + shown, true, range.file(), List.of(TextEdit.replace(range, text)));
    }
}
