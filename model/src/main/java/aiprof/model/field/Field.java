package aiprof.model.field;

import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** One row of the field table: an element or attribute at one place in one kind of file. */
public final class Field {
    /** The tag of the group that holds an object's own fields. Paths omit it, as they omit the root. */
    public static final String OBJECT_BODY = "OSD";

    private final Builder declared;
    private final @Nullable Field parent;
    private final int offset;
    private final boolean aiprofFormat;
    private final List<Field> children;
    private final Map<String, Integer> placesByTag;
    private final boolean holdsReference;

    private Field(Builder declared, @Nullable Field parent) {
        this.declared = declared;
        this.parent = parent;
        this.aiprofFormat = parent == null ? declared.aiprofFormat : parent.aiprofFormat;
        this.offset = declared.at < 0 ? -1 : declared.at + (parent == null ? 0 : Math.max(0, parent.offset));
        List<Field> built = new ArrayList<>();
        placesByTag = declared.children.isEmpty() ? Map.of() : new HashMap<>();
        for (Builder child : declared.children) {
            placesByTag.putIfAbsent(child.tag, built.size());
            built.add(new Field(child, this));
        }
        this.children = List.copyOf(built);
        this.holdsReference = !declared.refers.isEmpty() || built.stream().anyMatch(Field::holdsReference);
    }

    public static Builder scalar(String tag, ScalarType type) {
        Builder builder = new Builder(tag, ElementContentKind.SCALAR, List.of());
        builder.type = type;
        builder.bytes = type.bytes();
        return builder;
    }

    public static Builder group(String tag, ChildMatching childMatching, List<Builder> fields) {
        Builder builder = new Builder(tag, ElementContentKind.GROUP, fields);
        builder.childMatching = childMatching;
        return builder;
    }

    public static Builder text(String tag, int bytes) {
        Builder builder = scalar(tag, ScalarType.STRING);
        builder.bytes = bytes;
        return builder;
    }

    /** An enum whose names OniSplit takes in any letter case. */
    public static Builder named(String tag, Class<? extends Enum<?>> names, int bytes) {
        Builder builder = scalar(tag, ScalarType.ENUM);
        builder.bytes = bytes;
        builder.enumType = names;
        builder.lenient = true;
        return builder;
    }

    /** An item that is stored as a code and then its attributes, with no gaps. Offsets count from the end of the code. */
    public static Builder coded(String tag, int code, List<Builder> attributes) {
        Builder builder = group(tag, ChildMatching.ATTRIBUTES, attributes);
        builder.code = code;
        for (Builder attribute : attributes) {
            attribute.at = builder.bytes;
            builder.bytes += attribute.bytes;
        }
        return builder;
    }

    public static Builder list(String tag, List<Builder> items) {
        return new Builder(tag, ElementContentKind.LIST, items);
    }

    public String tag() {
        return declared.tag;
    }

    /** The name that JAXB knows the field by; empty where the model reads it from the tree instead. */
    public String boundName() {
        return declared.boundName;
    }

    public ElementContentKind shape() {
        return declared.shape;
    }

    public ScalarType type() {
        return declared.type;
    }

    public ChildMatching childMatching() {
        return declared.childMatching;
    }

    /** The binary offset from the start of the instance, header, object body or technique; -1 where it is not fixed. */
    public int offset() {
        return offset;
    }

    /** The stored size in bytes: of the whole array for a fixed array, but of only the count for a list. */
    public int bytes() {
        return declared.bytes;
    }

    /** The most items that a list can hold; 0 for no limit. */
    public int capacity() {
        return declared.capacity;
    }

    public ScalarType countType() {
        return declared.count;
    }

    /** Whether it is a list whose items are stored after all other fields of its object. */
    public boolean isAtEnd() {
        return declared.atEnd;
    }

    /** The number stored for a patrol point or an event; -1 for any other field. */
    public int code() {
        return declared.code;
    }

    /** Whether it is a list of patrol points or events. */
    public boolean holdsCodedItems() {
        return shape() == ElementContentKind.LIST
                && !children.isEmpty()
                && children.get(0).code() >= 0;
    }

    /** Whether OniSplit fails on it if it is written {@code <X />}, in any object of a list but the last. */
    public boolean needsEndTag() {
        return isAtEnd() && !holdsCodedItems();
    }

    public String inUse() {
        return declared.inUse;
    }

    public MeasureUnit unit() {
        return declared.unit;
    }

    public String meaning() {
        return declared.meaning;
    }

    public String refersTo() {
        return declared.refers;
    }

    public String ifMissing() {
        return declared.ifMissing;
    }

    public FieldSpec.Harm harm() {
        return declared.harm;
    }

    /** The values of a reference that name nothing, on purpose. */
    public List<String> none() {
        return declared.none;
    }

    /** Whether it, or any field below it, refers to something. */
    public boolean holdsReference() {
        return holdsReference;
    }

    public List<String> aliases() {
        return declared.aliases;
    }

    public boolean isOptional() {
        return declared.optional;
    }

    /** The default value's text, used if the field is absent; empty if an absent field is unknown. */
    public String byDefault() {
        return declared.byDefault;
    }

    public double least() {
        return declared.least;
    }

    public double most() {
        return declared.most;
    }

    public boolean isDead() {
        return declared.dead;
    }

    public boolean isLenient() {
        return declared.lenient;
    }

    /**
     * Whether it belongs to an arena or a sparring partner. OniSplit never reads those, so any unambiguous form of a
     * value is right, and nothing unknown is passed over.
     */
    public boolean isAiprofFormat() {
        return aiprofFormat;
    }

    /** Whether it is a link that OniSplit stores as it is written, as an animation's are, and never takes for a file. */
    public boolean isVerbatimLink() {
        Field owner = parent == null ? null : parent.parent;
        return type() == ScalarType.LINK && owner != null && owner.childMatching() == ChildMatching.BY_NAME_IN_ORDER;
    }

    public boolean isAttribute() {
        return parent != null && parent.childMatching() == ChildMatching.ATTRIBUTES;
    }

    /** Whether OniSplit finds it by its position among its siblings, whatever it is called. */
    public boolean isReadByPosition() {
        return parent != null && parent.childMatching() == ChildMatching.BY_POSITION;
    }

    public EnumVocabulary vocabulary() {
        return EnumVocabulary.of(Objects.requireNonNull(declared.enumType, declared.tag));
    }

    public @Nullable Field parent() {
        return parent;
    }

    /** A group's fields in order, or the elements that a list may hold. */
    public List<Field> children() {
        return children;
    }

    /** The first child with this tag. */
    public @Nullable Field child(String tag) {
        int place = placeOf(tag);
        return place < 0 ? null : children.get(place);
    }

    /** The position of the first child with this tag, or -1. */
    int placeOf(String tag) {
        return placesByTag.getOrDefault(tag, -1);
    }

    /** A checked value of this field, as OniSplit exports it. */
    public String format(Object value) {
        return switch (type()) {
            case ENUM -> vocabulary().name((Long) value);
            case FLAGS -> vocabulary().flagNames((Long) value);
            default -> type().format(value);
        };
    }

    /** This field and all below it, in document order. */
    public Stream<Field> walk() {
        return Stream.concat(Stream.of(this), children.stream().flatMap(Field::walk));
    }

    /** The tags from the profile down, such as {@code Combat/ShortRange}. */
    public String path() {
        if (parent == null || tag().equals(OBJECT_BODY)) {
            return "";
        }
        String above = parent.path();
        return above.isEmpty() ? tag() : above + "/" + tag();
    }

    @Override
    public String toString() {
        return path().isEmpty() ? tag() : path();
    }

    /** Builds a field that is not yet attached to a table. */
    public static final class Builder {
        final String tag;
        final List<Builder> children;
        ElementContentKind shape;
        String boundName = "";
        ScalarType type = ScalarType.NONE;
        ChildMatching childMatching = ChildMatching.BY_POSITION;
        int at = -1;
        int bytes;
        int code = -1;
        boolean atEnd;
        int capacity;
        ScalarType count = ScalarType.NONE;
        String inUse = "";
        MeasureUnit unit = MeasureUnit.NONE;
        String meaning = "";
        String refers = "";
        String ifMissing = "";
        FieldSpec.Harm harm = FieldSpec.Harm.ERROR;
        List<String> none = List.of();
        List<String> aliases = List.of();
        boolean optional;
        boolean required;
        String byDefault = "";
        double least = Double.NEGATIVE_INFINITY;
        double most = Double.POSITIVE_INFINITY;
        boolean dead;
        boolean lenient;
        boolean aiprofFormat;

        @Nullable
        Class<?> enumType;

        private Builder(String tag, ElementContentKind shape, List<Builder> children) {
            // Woodstox interns names, so matching tags compare equal by identity.
            this.tag = tag.intern();
            this.shape = shape;
            this.children = children;
        }

        public Builder boundAs(String name) {
            boundName = name.intern();
            return this;
        }

        public Builder at(int offset) {
            at = offset;
            return this;
        }

        public Builder means(String text) {
            meaning = text;
            return this;
        }

        public Builder in(MeasureUnit measure) {
            unit = measure;
            return this;
        }

        public Builder refers(String target, String consequence, FieldSpec.Harm severity, String... nothing) {
            refers = target;
            ifMissing = consequence;
            harm = severity;
            none = List.of(nothing);
            return this;
        }

        public Builder bytes(int size) {
            bytes = size;
            return this;
        }

        public Builder optional() {
            optional = true;
            return this;
        }

        public Field build() {
            return new Field(this, null);
        }
    }
}
