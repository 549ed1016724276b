package aiprof.model.schema;

import static aiprof.model.schema.XsdTypes.repeated;
import static aiprof.model.schema.XsdTypes.xs;

import aiprof.model.export.Markup;
import aiprof.model.profile.Kind;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.TreeMap;

/** The files of {@code schemas/}: one for each kind, one for any, and the types that they include. */
final class Xsds {
    static final String ANY_KIND = "oni.xsd";

    private static final String TYPES = "oni-types.xsd";
    private static final Map<Kind, List<Kind>> PARTS = Map.of(
            Kind.ONCC, List.of(Kind.ONCP, Kind.ONIA, Kind.CBPM, Kind.CBPI, Kind.TRMA, Kind.TRBS, Kind.TRSC),
            Kind.ONWC, List.of(Kind.M3GM, Kind.PNTA, Kind.VCRA, Kind.TXCA, Kind.IDXA));
    private static final List<Kind> KINDS = List.of(
            Kind.ONCC, Kind.ONWC, Kind.CMBT, Kind.MELE, Kind.CHAR, Kind.ONCV, Kind.ONVL, Kind.TRAC, Kind.TRAM,
            Kind.PAR3);

    private Xsds() {}

    static Map<String, String> byFileName() {
        XsdTypes types = new XsdTypes(false);
        Map<String, String> files = new TreeMap<>();
        List<Markup> anyKind = new ArrayList<>();
        for (Kind kind : KINDS) {
            Markup content = kind.isObject() ? objects(List.of(kind), types) : instance(kind, types);
            files.put(kind + ".xsd", document(xs("sequence", content)));
            if (!kind.isObject()) {
                anyKind.add(content);
            }
        }
        anyKind.add(objects(KINDS.stream().filter(Kind::isObject).toList(), types));
        files.put(ANY_KIND, document(Markup.of("xs:choice", anyKind)));
        files.put(TYPES, schema(types.definitions()));
        Arrays.stream(Kind.values()).filter(Kind::isOwn).forEach(kind -> files.put(ownFileName(kind), own(kind)));
        return files;
    }

    static String ownFileName(Kind kind) {
        return kind.name().toLowerCase(Locale.ROOT) + ".xsd";
    }

    private static String own(Kind kind) {
        XsdTypes types = new XsdTypes(true);
        List<Markup> content = new ArrayList<>(List.of(types.root(kind)));
        content.addAll(types.definitions());
        return schema(content);
    }

    static String schema(List<Markup> content) {
        return Markup.of("xs:schema", content)
                        .with("xmlns:xs", "http://www.w3.org/2001/XMLSchema")
                        .asDocument() + "\n";
    }

    private static Markup instance(Kind kind, XsdTypes types) {
        List<Markup> parts =
                PARTS.getOrDefault(kind, List.of()).stream().map(types::root).toList();
        return parts.isEmpty()
                ? types.root(kind)
                : xs("sequence", types.root(kind), repeated(Markup.of("xs:choice", parts), 0, 0));
    }

    private static Markup objects(List<Kind> kinds, XsdTypes types) {
        Markup any =
                repeated(Markup.of("xs:choice", kinds.stream().map(types::root).toList()), 0, 0);
        return xs("element", xs("complexType", any)).with("name", "Objects");
    }

    private static String document(Markup content) {
        Markup root = xs("element", xs("complexType", content, xs("attribute").with("name", "Version")))
                .with("name", "Oni");
        return schema(List.of(xs("include").with("schemaLocation", TYPES), root));
    }
}
