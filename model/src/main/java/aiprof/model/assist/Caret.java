package aiprof.model.assist;

import aiprof.model.field.Field;
import aiprof.model.field.Shape;
import aiprof.model.markup.Outline;
import aiprof.model.markup.Token;
import aiprof.model.markup.Tokens;
import aiprof.model.profile.Kind;
import aiprof.model.source.Origin;
import aiprof.model.source.SourceFile;
import java.util.List;
import java.util.Objects;
import java.util.Optional;
import java.util.function.Predicate;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Stream;

/** A caret position in a possibly incomplete document, and the field that contains it. */
public final class Caret {
    private static final Pattern ATTRIBUTE =
            Pattern.compile("(?<=\\s)([\\w-]+)\\s*=\\s*(?:\"([^\"\\r\\n]*)\"?|'([^'\\r\\n]*)'?)");

    private final SourceFile file;
    private final int offset;
    private final Optional<Kind> presumed;
    private final Outline element;
    private final Zone zone;

    /** The part of an element that a caret can be in. */
    enum Zone {
        TAG_NAME,
        ATTRIBUTES,
        CONTENT,
        END_TAG,
        COMMENT
    }

    /** An attribute of a start tag. */
    record Attribute(Origin name, Origin value) {}

    /** A field at the caret, with the text of its value. */
    record Subject(Field field, Origin value) {}

    /** {@code presumed} is the kind to assume for a fragment, which has no root tag. */
    public Caret(SourceFile file, int offset, Optional<Kind> presumed) {
        this.file = file;
        this.offset = offset;
        this.presumed = presumed.or(() -> kindNamed(file.path()));
        List<Token> tokens = Tokens.in(file.text());
        Optional<Token> around = tokens.stream()
                .filter(token -> token.start() < offset
                        && (offset < token.end() || (offset == token.end() && !token.finished())))
                .findFirst();
        Outline before = Outline.of(tokens).at(around.map(Token::start).orElse(offset - 1));
        Outline parent = before.parent();
        boolean justClosed = around.isEmpty()
                && (before.endTag().isPresent()
                        ? before.end() == offset
                        : before.end() == offset && before.tag().end() == offset);
        this.element = justClosed && parent != null ? parent : before;
        this.zone = around.map(this::zoneIn).orElse(Zone.CONTENT);
    }

    SourceFile file() {
        return file;
    }

    int offset() {
        return offset;
    }

    Outline element() {
        return element;
    }

    Zone zone() {
        return zone;
    }

    /** The attribute or the element that the caret is on. */
    Optional<Subject> subject() {
        Optional<Field> field = zone == Zone.COMMENT ? Optional.empty() : fieldOf(element);
        Optional<Attribute> attribute = attributeAtCaret();
        if (attribute.isPresent()) {
            return field.map(owner -> owner.child(attribute.get().name().text()))
                    .map(own -> new Subject(own, attribute.get().value()));
        }
        return field.map(own -> new Subject(own, content()));
    }

    Optional<Attribute> attributeAtCaret() {
        return attributes(element).stream()
                .filter(attribute -> attribute.name().start() <= offset
                        && offset <= attribute.value().end())
                .findFirst();
    }

    List<Attribute> attributes(Outline owner) {
        Matcher found = ATTRIBUTE
                .matcher(file.text())
                .region(
                        owner.tag().nameEnd() > owner.tag().end()
                                ? owner.tag().end()
                                : owner.tag().nameEnd(),
                        owner.tag().end());
        return found.results()
                .map(match -> {
                    int value = match.group(2) != null ? 2 : 3;
                    return new Attribute(
                            new Origin(file, match.start(1), match.end(1)),
                            new Origin(file, match.start(value), match.end(value)));
                })
                .toList();
    }

    Optional<String> attribute(Outline owner, String name) {
        return attributes(owner).stream()
                .filter(attribute -> attribute.name().text().equalsIgnoreCase(name))
                .map(attribute -> attribute.value().text())
                .findFirst();
    }

    /** The element's field; empty for wrappers around profiles and for tags unknown at that position. */
    Optional<Field> fieldOf(Outline outline) {
        Outline parent = outline.parent();
        if (parent == null) {
            return Optional.empty();
        }
        Optional<Field> holder = holderOf(parent);
        if (holder.isPresent()) {
            return within(holder.get(), outline);
        }
        String type = attribute(outline, "type").orElse(outline.tag().name());
        return Stream.of(Kind.values())
                .map(Kind::table)
                .filter(table -> table.tag().equalsIgnoreCase(type))
                .findFirst()
                .or(() -> presumed.flatMap(kind -> within(kind.table(), outline)));
    }

    /** The group or list field whose children belong in the element. An unclosed scalar has no children. */
    Optional<Field> holderOf(Outline outline) {
        Outline parent = outline.parent();
        return parent == null ? Optional.empty() : fieldOf(outline).filter(field -> field.shape() != Shape.SCALAR);
    }

    private Origin content() {
        int start = element.tag().end();
        int next = file.text().indexOf('<', start);
        int end = next < 0 ? file.text().length() : next;
        return new Origin(
                file, start, element.endTag().isPresent() ? end : Math.min(end, file.lineEnd(file.lineAt(start))));
    }

    private Zone zoneIn(Token token) {
        if (token.beginsElement()) {
            return offset <= token.nameEnd() ? Zone.TAG_NAME : Zone.ATTRIBUTES;
        }
        return token.type() == Token.Type.END_TAG ? Zone.END_TAG : Zone.COMMENT;
    }

    /**
     * Finds the child field by name, matching repeated names in order. Falls back to any descendant, since fragments
     * omit groups.
     */
    private static Optional<Field> within(Field holder, Outline outline) {
        String name = outline.tag().name();
        Predicate<Field> named = field -> !field.isAttribute()
                && (field.tag().equalsIgnoreCase(name) || field.aliases().contains(name));
        List<Field> children = holder.children().stream().filter(named).toList();
        if (children.isEmpty()) {
            return holder.walk().skip(1).filter(named).findFirst();
        }
        long earlier = Objects.requireNonNull(outline.parent()).children().stream()
                .filter(sibling -> sibling.tag().name().equals(name)
                        && sibling.tag().start() < outline.tag().start())
                .count();
        return Optional.of(children.get((int) Math.min(earlier, children.size() - 1)));
    }

    private static Optional<Kind> kindNamed(String path) {
        String name = path.substring(path.lastIndexOf('/') + 1);
        return Stream.of(Kind.values())
                .filter(kind -> name.startsWith(kind.isObject() ? kind.collectionName() : kind.prefix()))
                .findFirst();
    }
}
