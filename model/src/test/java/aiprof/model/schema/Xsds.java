package aiprof.model.schema;

import static aiprof.model.schema.XsdTypes.repeated;
import static aiprof.model.schema.XsdTypes.xs;

import aiprof.model.format.xml.XmlOutputElement;
import aiprof.model.profile.ProfileKind;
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
    private static final Map<ProfileKind, List<ProfileKind>> PARTS = Map.of(
            ProfileKind.ONCC,
                    List.of(
                            ProfileKind.ONCP,
                            ProfileKind.ONIA,
                            ProfileKind.CBPM,
                            ProfileKind.CBPI,
                            ProfileKind.TRMA,
                            ProfileKind.TRBS,
                            ProfileKind.TRSC),
            ProfileKind.ONWC,
                    List.of(ProfileKind.M3GM, ProfileKind.PNTA, ProfileKind.VCRA, ProfileKind.TXCA, ProfileKind.IDXA));
    private static final List<ProfileKind> KINDS =
            ProfileKind.where(kind -> !kind.isPart() && !kind.isOwn() && kind.isPatchable());

    private Xsds() {}

    static Map<String, String> byFileName() {
        XsdTypes types = new XsdTypes(false);
        Map<String, String> files = new TreeMap<>();
        List<XmlOutputElement> anyKind = new ArrayList<>();
        for (ProfileKind kind : KINDS) {
            XmlOutputElement content = kind.isObject() ? objects(List.of(kind), types) : instance(kind, types);
            files.put(kind + ".xsd", document(xs("sequence", content)));
            if (!kind.isObject()) {
                anyKind.add(content);
            }
        }
        anyKind.add(objects(KINDS.stream().filter(ProfileKind::isObject).toList(), types));
        files.put(ANY_KIND, document(XmlOutputElement.of("xs:choice", anyKind)));
        files.put(TYPES, schema(types.definitions()));
        Arrays.stream(ProfileKind.values())
                .filter(ProfileKind::isOwn)
                .forEach(kind -> files.put(ownFileName(kind), own(kind)));
        return files;
    }

    static String ownFileName(ProfileKind kind) {
        return kind.name().toLowerCase(Locale.ROOT) + ".xsd";
    }

    private static String own(ProfileKind kind) {
        XsdTypes types = new XsdTypes(true);
        List<XmlOutputElement> content = new ArrayList<>(List.of(types.root(kind)));
        content.addAll(types.definitions());
        return schema(content);
    }

    static String schema(List<XmlOutputElement> content) {
        return XmlOutputElement.of("xs:schema", content)
                        .with("xmlns:xs", "http://www.w3.org/2001/XMLSchema")
                        .asDocument()
                + "\n";
    }

    private static XmlOutputElement instance(ProfileKind kind, XsdTypes types) {
        List<XmlOutputElement> parts =
                PARTS.getOrDefault(kind, List.of()).stream().map(types::root).toList();
        return parts.isEmpty()
                ? types.root(kind)
                : xs("sequence", types.root(kind), repeated(XmlOutputElement.of("xs:choice", parts), 0, 0));
    }

    private static XmlOutputElement objects(List<ProfileKind> kinds, XsdTypes types) {
        XmlOutputElement any = repeated(
                XmlOutputElement.of("xs:choice", kinds.stream().map(types::root).toList()), 0, 0);
        return xs("element", xs("complexType", any)).with("name", "Objects");
    }

    private static String document(XmlOutputElement content) {
        XmlOutputElement root = xs(
                        "element", xs("complexType", content, xs("attribute").with("name", "Version")))
                .with("name", "Oni");
        return schema(List.of(xs("include").with("schemaLocation", TYPES), root));
    }
}
