package aiprof.model.field;

/** A field's value. One that is missing or was rejected is unknown, never 0, and every test of it is false. */
public abstract class FieldValue implements Located {
    private final FieldNode node;

    FieldValue(FieldNode node) {
        this.node = node;
    }

    /** The value of a scalar or series, in the class that the profile declares for its type. */
    public static FieldValue of(FieldNode node) {
        ScalarType type = node.field().type();
        if (node.field().shape() == ElementContentKind.SERIES) {
            return new NumberRowsValue(node);
        }
        return switch (type) {
            case ENUM -> new EnumValue<>(node);
            case FLAGS -> new FlagsValue<>(node);
            case STRING, OPAQUE -> new TextValue(node);
            case LINK -> new LinkValue(node);
            case AMOUNT, WHOLE_AMOUNT, COLOR_AMOUNT -> new ParticleNumberValue(node);
            case FLOAT, HUNDREDTHS, UNSIGNED_HUNDREDTHS -> new FloatValue(node);
            default -> type.floats() > 1 ? new VectorValue(node) : new IntValue(node);
        };
    }

    @Override
    public FieldNode node() {
        return node;
    }

    public boolean isKnown() {
        return node.value() != null;
    }

    public String tag() {
        return node.field().tag();
    }

    Object known() {
        Object value = node.value();
        if (value == null) {
            throw new IllegalStateException(node.path() + " is unknown");
        }
        return value;
    }

    /** The value as OniSplit would export it; empty where it is unknown. */
    @Override
    public String toString() {
        return node.text();
    }
}
