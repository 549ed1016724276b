package aiprof.model.assist;

import aiprof.model.field.Field;
import aiprof.model.field.Reading;
import aiprof.model.field.Shape;
import aiprof.model.markup.Outline;
import aiprof.model.markup.Token;
import aiprof.model.profile.Kind;
import aiprof.model.source.Origin;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Objects;
import java.util.Optional;
import java.util.stream.Stream;

/** The tags that fit at a caret, with the one that OniSplit expects there first. */
final class TagSuggestions {
    private TagSuggestions() {}

    /** For a caret in a tag's name, or between elements. */
    static List<Suggestion> at(Caret caret) {
        boolean inTag = caret.zone() == Caret.Zone.TAG_NAME;
        Outline parent = inTag ? Objects.requireNonNull(caret.element().parent()) : caret.element();
        Optional<Field> holder = caret.holderOf(parent);
        if (holder.isEmpty()) {
            return envelope(caret, parent);
        }
        return wanted(caret, parent, holder.get()).stream()
                .map(field ->
                        tag(caret, field.tag(), field.meaning(), opening(field), field.reading() == Reading.ATTRIBUTES))
                .toList();
    }

    static List<Suggestion> endTag(Caret caret) {
        Optional<Token> typed = caret.element()
                .endTag()
                .filter(token -> token.nameStart() <= caret.offset() && caret.offset() <= token.nameEnd());
        String name = caret.element().tag().name();
        return typed
                .map(token -> Suggestion.of(
                        Suggestion.Sort.TAG,
                        name + (token.finished() ? "" : ">"),
                        "",
                        new Origin(caret.file(), token.nameStart(), token.nameEnd())))
                .stream()
                .toList();
    }

    /** A list's item types, or a group's missing fields, starting after the preceding sibling's field. */
    private static List<Field> wanted(Caret caret, Outline parent, Field holder) {
        List<Field> fields = new ArrayList<>(
                holder.children().stream().filter(field -> !field.isAttribute()).toList());
        if (holder.shape() != Shape.GROUP) {
            return fields;
        }
        List<Field> present = new ArrayList<>();
        int next = 0;
        for (Outline sibling : parent.children()) {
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

    private static List<Suggestion> envelope(Caret caret, Outline parent) {
        if (parent.parent() == null) {
            return List.of(tag(caret, "Oni", "The root of every file.", "", false));
        }
        boolean collection = parent.tag().name().equals("Objects");
        if (!collection && !parent.tag().name().equals("Oni")) {
            return List.of();
        }
        Stream<Suggestion> kinds = Stream.of(Kind.values())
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

    private static long elementsBefore(Caret caret, Outline parent) {
        return parent.children().stream()
                .filter(child -> child.endTag().isPresent() && child.end() <= caret.offset())
                .count();
    }

    private static String opening(Field field) {
        return field.reading() == Reading.ATTRIBUTES && !field.children().isEmpty()
                ? " " + field.children().get(0).tag() + "=\""
                : "";
    }

    /** A complete tag is only renamed. Otherwise the completion also closes the element. */
    private static Suggestion tag(Caret caret, String name, String detail, String attributes, boolean empty) {
        Token typed = caret.element().tag();
        boolean inTag = caret.zone() == Caret.Zone.TAG_NAME;
        if (inTag && typed.finished() && (caret.element().endTag().isPresent() || typed.end() > typed.nameEnd() + 1)) {
            return Suggestion.of(
                    Suggestion.Sort.TAG, name, detail, new Origin(caret.file(), typed.nameStart(), typed.nameEnd()));
        }
        Origin replaced = inTag
                ? new Origin(caret.file(), typed.nameStart(), typed.finished() ? typed.end() : typed.nameEnd())
                : Suggestions.wordAt(caret);
        String before = (inTag ? "" : "<") + name + attributes + (empty ? "" : ">");
        String after = empty ? (attributes.isEmpty() ? " />" : "\" />") : "</" + name + ">";
        return new Suggestion(Suggestion.Sort.TAG, name, detail, replaced, before, after);
    }
}
