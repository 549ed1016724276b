package aiprof.model.authoring.editor;

import aiprof.model.field.ChildMatching;
import aiprof.model.field.ElementContentKind;
import aiprof.model.field.Field;
import aiprof.model.format.xml.PartialXmlElement;
import aiprof.model.profile.ProfileKind;
import aiprof.model.source.SourceRange;
import aiprof.model.source.XmlScanner;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Objects;
import java.util.Optional;
import java.util.stream.Stream;

/** The tags that fit at a caret, with the one that OniSplit expects there first. */
final class TagCompletionProvider {
    private TagCompletionProvider() {}

    /** For a caret in a tag's name, or between elements. */
    static List<CompletionProposal> at(CaretContext caret) {
        boolean inTag = caret.zone() == CaretContext.Zone.TAG_NAME;
        PartialXmlElement parent =
                inTag ? Objects.requireNonNull(caret.element().parent()) : caret.element();
        Optional<Field> holder = caret.holderOf(parent);
        if (holder.isEmpty()) {
            return envelope(caret, parent);
        }
        return wanted(caret, parent, holder.get()).stream()
                .map(field -> tag(
                        caret,
                        field.tag(),
                        field.meaning(),
                        opening(field),
                        field.childMatching() == ChildMatching.ATTRIBUTES))
                .toList();
    }

    static List<CompletionProposal> endTag(CaretContext caret) {
        Optional<XmlScanner.Token> typed = caret.element()
                .endTag()
                .filter(token -> token.nameStart() <= caret.offset() && caret.offset() <= token.nameEnd());
        String name = caret.element().tag().name();
        return typed
                .map(token -> CompletionProposal.of(
                        CompletionProposal.Sort.TAG,
                        name + (token.finished() ? "" : ">"),
                        "",
                        new SourceRange(caret.file(), token.nameStart(), token.nameEnd())))
                .stream()
                .toList();
    }

    /** A list's item types, or a group's missing fields, starting after the preceding sibling's field. */
    private static List<Field> wanted(CaretContext caret, PartialXmlElement parent, Field holder) {
        List<Field> fields = new ArrayList<>(
                holder.children().stream().filter(field -> !field.isAttribute()).toList());
        if (holder.shape() != ElementContentKind.GROUP) {
            return fields;
        }
        List<Field> present = new ArrayList<>();
        int next = 0;
        for (PartialXmlElement sibling : parent.children()) {
            Optional<Field> field = sibling.equals(caret.element()) ? Optional.empty() : caret.fieldOf(sibling);
            field.ifPresent(present::add);
            if (field.isPresent() && sibling.tag().start() < caret.offset()) {
                next = fields.indexOf(field.get()) + 1;
            }
        }
        Collections.rotate(fields, -next);
        fields.removeAll(present);
        return fields;
    }

    private static List<CompletionProposal> envelope(CaretContext caret, PartialXmlElement parent) {
        if (parent.parent() == null) {
            return List.of(tag(caret, "Oni", "The root of every file.", "", false));
        }
        boolean collection = parent.tag().name().equals("Objects");
        if (!collection && !parent.tag().name().equals("Oni")) {
            return List.of();
        }
        Stream<CompletionProposal> kinds = Stream.of(ProfileKind.values())
                .filter(kind -> kind.isObject() == collection)
                .map(kind -> tag(
                        caret,
                        kind.table().tag(),
                        kind.noun(),
                        kind.table().tag().equals(kind.name()) && !collection
                                ? " id=\"" + elementsBefore(caret, parent) + '"'
                                : "",
                        false));
        return Stream.concat(
                        kinds,
                        collection
                                ? Stream.empty()
                                : Stream.of(tag(
                                        caret,
                                        "Objects",
                                        "A list of combat profiles, melee profiles or characters.",
                                        "",
                                        false)))
                .toList();
    }

    private static long elementsBefore(CaretContext caret, PartialXmlElement parent) {
        return parent.children().stream()
                .filter(child -> child.endTag().isPresent() && child.end() <= caret.offset())
                .count();
    }

    private static String opening(Field field) {
        return field.childMatching() == ChildMatching.ATTRIBUTES
                        && !field.children().isEmpty()
                ? " " + field.children().get(0).tag() + "=\""
                : "";
    }

    /** A complete tag is only renamed. Otherwise the completion also closes the element. */
    private static CompletionProposal tag(
            CaretContext caret, String name, String detail, String attributes, boolean empty) {
        XmlScanner.Token typed = caret.element().tag();
        boolean inTag = caret.zone() == CaretContext.Zone.TAG_NAME;
        if (inTag && typed.finished() && (caret.element().endTag().isPresent() || typed.end() > typed.nameEnd() + 1)) {
            return CompletionProposal.of(
                    CompletionProposal.Sort.TAG,
                    name,
                    detail,
                    new SourceRange(caret.file(), typed.nameStart(), typed.nameEnd()));
        }
        SourceRange replaced = inTag
                ? new SourceRange(caret.file(), typed.nameStart(), typed.finished() ? typed.end() : typed.nameEnd())
                : CompletionProvider.wordAt(caret);
        String before = (inTag ? "" : "<") + name + attributes + (empty ? "" : ">");
        String after = empty ? (attributes.isEmpty() ? " />" : "\" />") : "</" + name + ">";
        return new CompletionProposal(CompletionProposal.Sort.TAG, name, detail, replaced, before, after);
    }
}
