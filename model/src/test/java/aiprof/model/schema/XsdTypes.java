package aiprof.model.schema;

import aiprof.model.field.ChildMatching;
import aiprof.model.field.ElementContentKind;
import aiprof.model.field.EnumVocabulary;
import aiprof.model.field.Field;
import aiprof.model.field.MeasureUnit;
import aiprof.model.field.ScalarType;
import aiprof.model.format.xml.XmlOutputElement;
import aiprof.model.profile.ProfileKind;
import aiprof.model.profile.game.ParticleFlag1;
import aiprof.model.profile.game.ParticleFlag2;
import aiprof.model.source.NumberText;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.stream.Stream;

/** Turns field tables into XSD 1.0 types. Fields with the same content share one named type. */
final class XsdTypes {
    private static final String DECIMAL = "[+\\-]?([0-9]+\\.?[0-9]*|\\.[0-9]+)([eE][+\\-]?[0-9]+)?";

    private final Map<XmlOutputElement, String> names = new LinkedHashMap<>();

    private final boolean own;

    /** The types of aiprof's own formats have limits, and no particle flags or numbered names. */
    XsdTypes(boolean own) {
        this.own = own;
    }

    static XmlOutputElement xs(String name, XmlOutputElement... children) {
        return XmlOutputElement.of("xs:" + name, List.of(children));
    }

    static XmlOutputElement repeated(XmlOutputElement particle, int least, int most) {
        return particle.with("minOccurs", Integer.toString(least))
                .with("maxOccurs", most == 0 ? "unbounded" : Integer.toString(most));
    }

    List<XmlOutputElement> definitions() {
        return names.entrySet().stream()
                .map(entry -> entry.getKey().with("name", entry.getValue()))
                .toList();
    }

    /** The element of an instance or object, with the attribute that identifies it. */
    XmlOutputElement root(ProfileKind kind) {
        List<XmlOutputElement> content = new ArrayList<>(content(kind.table()));
        XmlOutputElement attribute = xs("attribute");
        switch (kind) {
            case TRAM, ARENA, PARTNER -> {}
            case PAR3 -> content.add(attribute.with("name", "Name"));
            default ->
                content.add(
                        kind.isObject()
                                ? attribute.with("name", "Id").with("type", "xs:int")
                                : attribute.with("name", "id").with("use", "required"));
        }
        return xs("element")
                .with("name", kind.table().tag())
                .with("type", named(kind.name(), XmlOutputElement.of("xs:complexType", content)));
    }

    private XmlOutputElement element(Field field) {
        XmlOutputElement element = documented("element", field);
        return field.isOptional() ? element.with("minOccurs", "0") : element;
    }

    private XmlOutputElement documented(String declaration, Field field) {
        String unit =
                field.unit() == MeasureUnit.NONE ? "" : " Unit: " + field.unit().description() + ".";
        String usual = field.byDefault().isEmpty() ? "" : " Default: " + field.byDefault() + ".";
        XmlOutputElement documentation =
                xs("annotation", XmlOutputElement.text("xs:documentation", field.meaning() + unit + usual));
        return (field.meaning().isEmpty() ? xs(declaration) : xs(declaration, documentation))
                .with("name", field.tag())
                .with("type", typeOf(field));
    }

    private String typeOf(Field field) {
        Field parent = Objects.requireNonNull(field.parent());
        List<Field> namesakes = parent.children().stream()
                .filter(sibling -> sibling.tag().equals(field.tag()))
                .toList();
        if (namesakes.size() > 1) {
            // XSD gives siblings of one name one type, so a class's two Impacts share one that takes text or items.
            return named(
                    field.tag(),
                    XmlOutputElement.of("xs:complexType", content(namesakes.get(1)))
                            .with("mixed", "true"));
        }
        return field.shape() == ElementContentKind.SCALAR ? scalar(field) : named(field.tag(), complex(field));
    }

    private XmlOutputElement complex(Field field) {
        if (field.childMatching() == ChildMatching.NAMED_VALUE) {
            return xs(
                            "complexType",
                            amount(),
                            xs("attribute").with("name", "Name").with("use", "required"))
                    .with("mixed", "true");
        }
        return XmlOutputElement.of("xs:complexType", content(field));
    }

    private List<XmlOutputElement> content(Field field) {
        if (field.childMatching() == ChildMatching.ATTRIBUTES) {
            return field.children().stream()
                    .map(child ->
                            documented("attribute", child).with("use", child.isOptional() ? "optional" : "required"))
                    .toList();
        }
        List<XmlOutputElement> elements =
                new ArrayList<>(field.children().stream().map(this::element).toList());
        if (field.shape() != ElementContentKind.GROUP) {
            return List.of(repeated(XmlOutputElement.of("xs:choice", elements), 0, field.capacity()));
        }
        if (field.childMatching() == ChildMatching.BY_NAME && field.isOptional() && !own) {
            Stream.of(ParticleFlag1.class, ParticleFlag2.class)
                    .flatMap(flags -> EnumVocabulary.of(flags).names().stream())
                    .filter(flag -> !flag.equals("None") && field.child(flag) == null)
                    .forEach(flag -> elements.add(xs("element")
                            .with("name", flag)
                            .with("type", oneOf("Switch", List.of("true", "false")))
                            .with("minOccurs", "0")));
        }
        XmlOutputElement fields = XmlOutputElement.of(
                field.childMatching() == ChildMatching.BY_NAME ? "xs:all" : "xs:sequence", elements);
        return List.of(field.isOptional() ? fields.with("minOccurs", "0") : fields);
    }

    private String scalar(Field field) {
        ScalarType type = field.type();
        if (own && type == ScalarType.ENUM) {
            return oneOf(field.tag(), field.vocabulary().names());
        }
        if (own && (type == ScalarType.INT32 || type == ScalarType.FLOAT)) {
            XmlOutputElement limits =
                    xs("restriction", limit("minInclusive", field.least()), limit("maxInclusive", field.most()));
            return named(
                    field.tag(),
                    xs("simpleType", limits.with("base", type == ScalarType.FLOAT ? "xs:float" : "xs:int")));
        }
        return switch (type) {
            case UINT8 -> "xs:unsignedByte";
            case INT16 -> "xs:short";
            case UINT16 -> "xs:unsignedShort";
            case INT32 -> "xs:int";
            case UINT32 -> "xs:unsignedInt";
            case FLOAT, HUNDREDTHS, UNSIGNED_HUNDREDTHS -> "xs:float";
            case VEC2, VEC3, EULER_KEY, QUATERNION_KEY, MATRIX4X3 ->
                restricted("Floats" + type.floats(), listOf("Floats", "xs:float"), "length", type.floats());
            case COLOR -> restricted("Color", "xs:token", "pattern", "[0-9]{1,3}( [0-9]{1,3}){2,3}");
            case STRING ->
                field.bytes() == 0
                        ? "xs:string"
                        : restricted("Text" + field.bytes(), "xs:string", "maxLength", field.bytes());
            case LINK -> "xs:token";
            case ENUM -> namesOrNumber(field);
            case FLAGS -> listOf(field.tag() + "Set", namesOrNumber(field));
            case YES_NO -> oneOf("YesNo", List.of("yes", "no"));
            case SWITCH -> oneOf("Switch", List.of("true", "false"));
            case AMOUNT -> named("Amount", xs("complexType", amount()).with("mixed", "true"));
            case WHOLE_AMOUNT -> "xs:token";
            case COLOR_AMOUNT, OPAQUE, NONE -> "xs:anyType";
        };
    }

    private static XmlOutputElement limit(String facet, double value) {
        return xs(facet).with("value", NumberText.exact(value));
    }

    private XmlOutputElement amount() {
        return xs("choice", range("Random", "Min", "Max"), range("BellCurve", "Mean", "StdDev"))
                .with("minOccurs", "0");
    }

    private XmlOutputElement range(String tag, String first, String second) {
        String number = restricted("Decimal", "xs:token", "pattern", DECIMAL);
        List<XmlOutputElement> bounds = Stream.of(first, second)
                .map(name ->
                        xs("attribute").with("name", name).with("type", number).with("use", "required"))
                .toList();
        return xs("element").with("name", tag).with("type", named(tag, XmlOutputElement.of("xs:complexType", bounds)));
    }

    private String namesOrNumber(Field field) {
        String members = oneOf(field.tag() + "Name", field.vocabulary().names()) + " xs:unsignedInt";
        return named(field.tag(), xs("simpleType", xs("union").with("memberTypes", members)));
    }

    private String oneOf(String name, List<String> values) {
        List<XmlOutputElement> facets = values.stream()
                .map(value -> xs("enumeration").with("value", value))
                .toList();
        return named(
                name,
                xs("simpleType", XmlOutputElement.of("xs:restriction", facets).with("base", "xs:token")));
    }

    private String listOf(String name, String item) {
        return named(name, xs("simpleType", xs("list").with("itemType", item)));
    }

    private String restricted(String name, String base, String facet, Object value) {
        return named(
                name,
                xs(
                        "simpleType",
                        xs("restriction", xs(facet).with("value", value.toString()))
                                .with("base", base)));
    }

    private String named(String wanted, XmlOutputElement definition) {
        return names.computeIfAbsent(definition, unused -> {
            String name = wanted;
            for (int number = 2; names.containsValue(name); number++) {
                name = wanted + "_" + number;
            }
            return name;
        });
    }
}
