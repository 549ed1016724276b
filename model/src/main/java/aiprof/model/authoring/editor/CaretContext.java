package aiprof.model.authoring.editor;

import aiprof.model.field.ElementContentKind;
import aiprof.model.field.Field;
import aiprof.model.field.Profile;
import aiprof.model.format.scalar.ScalarParser;
import aiprof.model.format.xml.PartialXmlElement;
import aiprof.model.profile.ProfileKind;
import aiprof.model.profile.Reference;
import aiprof.model.profile.ResourceInstance;
import aiprof.model.source.SourceFile;
import aiprof.model.source.SourceRange;
import aiprof.model.source.XmlScanner;
import aiprof.model.workspace.ReferenceScope;
import java.util.List;
import java.util.Objects;
import java.util.Optional;
import java.util.function.Predicate;
import java.util.stream.Stream;

/** A caret position in a possibly incomplete document, and the field that contains it. */
public final class CaretContext {

    private final SourceFile file;
    private final int offset;
    private final Optional<ProfileKind> presumed;
    private final PartialXmlElement element;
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
    record Attribute(SourceRange name, SourceRange value) {}

    /** A field at the caret, with the text of its value. */
    record Subject(Field field, SourceRange value) {}

    /** {@code presumed} is the kind to assume for a fragment, which has no root tag. */
    public CaretContext(SourceFile file, int offset, Optional<ProfileKind> presumed) {
        this.file = file;
        this.offset = offset;
        this.presumed = presumed.or(() -> kindNamed(file.path()));
        List<XmlScanner.Token> tokens = XmlScanner.in(file.text());
        Optional<XmlScanner.Token> around = tokens.stream()
                .filter(token -> token.start() < offset
                        && (offset < token.end() || (offset == token.end() && !token.finished())))
                .findFirst();
        PartialXmlElement before = PartialXmlElement.of(tokens)
                .at(around.map(XmlScanner.Token::start).orElse(offset - 1));
        PartialXmlElement parent = before.parent();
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

    PartialXmlElement element() {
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

    List<Attribute> attributes(PartialXmlElement owner) {
        return XmlScanner.attributes(
                        file.text(), owner.tag().start(), owner.tag().end())
                .stream()
                .map(span -> new Attribute(
                        new SourceRange(file, span.nameStart(), span.nameEnd()),
                        new SourceRange(file, span.valueStart(), span.valueEnd())))
                .toList();
    }

    Optional<String> attribute(PartialXmlElement owner, String name) {
        return attributes(owner).stream()
                .filter(attribute -> attribute.name().text().equalsIgnoreCase(name))
                .map(attribute -> attribute.value().text())
                .findFirst();
    }

    /** The element's field; empty for wrappers around profiles and for tags unknown at that position. */
    Optional<Field> fieldOf(PartialXmlElement partialXmlElement) {
        PartialXmlElement parent = partialXmlElement.parent();
        if (parent == null) {
            return Optional.empty();
        }
        Optional<Field> holder = holderOf(parent);
        if (holder.isPresent()) {
            return within(holder.get(), partialXmlElement);
        }
        String type = attribute(partialXmlElement, "type")
                .orElse(partialXmlElement.tag().name());
        return Stream.of(ProfileKind.values())
                .map(ProfileKind::table)
                .filter(table -> table.tag().equalsIgnoreCase(type))
                .findFirst()
                .or(() -> presumed.flatMap(kind -> within(kind.table(), partialXmlElement)));
    }

    /** The group or list field whose children belong in the element. An unclosed scalar has no children. */
    Optional<Field> holderOf(PartialXmlElement partialXmlElement) {
        PartialXmlElement parent = partialXmlElement.parent();
        return parent == null
                ? Optional.empty()
                : fieldOf(partialXmlElement).filter(field -> field.shape() != ElementContentKind.SCALAR);
    }

    private SourceRange content() {
        int start = element.tag().end();
        int next = file.text().indexOf('<', start);
        int end = next < 0 ? file.text().length() : next;
        return new SourceRange(
                file, start, element.endTag().isPresent() ? end : Math.min(end, file.lineEnd(file.lineAt(start))));
    }

    private Zone zoneIn(XmlScanner.Token token) {
        if (token.beginsElement()) {
            return offset <= token.nameEnd() ? Zone.TAG_NAME : Zone.ATTRIBUTES;
        }
        return token.type() == XmlScanner.Type.END_TAG ? Zone.END_TAG : Zone.COMMENT;
    }

    /**
     * Finds the child field by name, matching repeated names in order. Falls back to any descendant, since fragments
     * omit groups.
     */
    private static Optional<Field> within(Field holder, PartialXmlElement partialXmlElement) {
        String name = partialXmlElement.tag().name();
        Predicate<Field> named = field -> !field.isAttribute()
                && (field.tag().equalsIgnoreCase(name) || field.aliases().contains(name));
        List<Field> children = holder.children().stream().filter(named).toList();
        if (children.isEmpty()) {
            return holder.walk().skip(1).filter(named).findFirst();
        }
        long earlier = Objects.requireNonNull(partialXmlElement.parent()).children().stream()
                .filter(sibling -> sibling.tag().name().equals(name)
                        && sibling.tag().start() < partialXmlElement.tag().start())
                .count();
        return Optional.of(children.get((int) Math.min(earlier, children.size() - 1)));
    }

    private static Optional<ProfileKind> kindNamed(String path) {
        String name = path.substring(path.lastIndexOf('/') + 1);
        return Stream.of(ProfileKind.values())
                .filter(kind -> name.startsWith(kind.isObject() ? kind.collectionName() : kind.prefix()))
                .findFirst();
    }

    /** The profile that the value at the caret names. {@code parts} are the instances in the caret's file, for {@code #id} links. */
    public Optional<Profile> definition(ReferenceScope scope, List<ResourceInstance> parts) {
        return subject()
                .filter(subject -> !subject.field().refersTo().isEmpty())
                .flatMap(subject -> {
                    Object value = ScalarParser.parse(
                                    subject.field(), subject.value().text().strip())
                            .value();
                    return parts.stream()
                            .filter(part -> ("#" + part.id()).equals(value))
                            .findFirst()
                            .or(() -> Reference.Target.of(subject.field(), value)
                                    .flatMap(target -> scope.find(target).found()));
                })
                .map(ResourceInstance::profile);
    }
}
