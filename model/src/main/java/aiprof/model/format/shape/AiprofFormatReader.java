package aiprof.model.format.shape;

import aiprof.model.field.AiprofFormatProfile;
import aiprof.model.field.SourceElement;
import aiprof.model.format.xml.XmlDocument;
import aiprof.model.format.xml.XmlReader;
import aiprof.model.profile.ProfileKind;
import aiprof.model.profile.Resource;
import aiprof.model.profile.ResourceInstance;
import aiprof.model.source.ReadProblem;
import aiprof.model.source.ReadProblemKind;
import aiprof.model.source.TsvResourceReader;
import aiprof.model.source.XmlScanner;
import java.nio.charset.StandardCharsets;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.concurrent.ConcurrentHashMap;

/** Reads files in aiprof's own formats: arenas and sparring partners. */
public final class AiprofFormatReader {
    private static final List<ProfileKind> KINDS = ProfileKind.where(ProfileKind::isOwn);

    private static final String VERSION = "Version";
    private static final Map<List<Object>, Resource> BUILT_IN = new ConcurrentHashMap<>();

    private AiprofFormatReader() {}

    /** Loads a built-in file from the class path, next to the given class. */
    public static Resource builtIn(Class<?> owner, String name) {
        return BUILT_IN.computeIfAbsent(List.of(owner, name), unused -> load(owner, name));
    }

    private static Resource load(Class<?> owner, String name) {
        byte[] bytes = TsvResourceReader.text(owner, name + ".xml").getBytes(StandardCharsets.UTF_8);
        return ProfileExtractor.read(
                name, XmlReader.read("built-in/" + name + ".xml", bytes, ProfileExtractor::isOniTag));
    }

    /** Whether a file is in one of these formats, even if it cannot be read. */
    public static boolean isOwn(Resource resource) {
        return KINDS.stream().anyMatch(kind -> resource.name().startsWith(kind.prefix()));
    }

    static Optional<ProfileKind> kindOf(String rootTag) {
        for (ProfileKind kind : KINDS) {
            if (kind.name().equalsIgnoreCase(rootTag)) {
                return Optional.of(kind);
            }
        }
        return Optional.empty();
    }

    /** Empty where the file is not in one of these formats. */
    static Optional<Resource> read(String baseName, XmlDocument document) {
        String rootTag = document.roots().isEmpty()
                ? firstTag(document.file().text())
                : document.roots().get(0).name();
        return kindOf(rootTag).map(kind -> read(kind, kind.resourceName(baseName), document));
    }

    private static Resource read(ProfileKind kind, String name, XmlDocument document) {
        List<ReadProblem> problems = new ArrayList<>();
        document.problems().forEach(problem -> problems.add(problem.withoutConsequence()));
        if (document.roots().isEmpty()) {
            return Resource.without(Resource.Status.UNREADABLE, name, document.file(), problems);
        }
        SourceElement root = document.roots().get(0);
        Optional<ReadProblem> tooNew = root.children().stream()
                .filter(AiprofFormatReader::isLaterVersion)
                .findFirst()
                .map(version -> tooNew(kind, version));
        if (tooNew.isPresent()) {
            return Resource.without(Resource.Status.UNREADABLE, name, document.file(), List.of(tooNew.get()));
        }
        if (!root.name().equals(kind.table().tag())) {
            problems.add(WrongTagMessages.rejected(root, kind.table()));
        }
        ShapeCheck.Result checked = ShapeCheck.check(root, kind, name, List.of());
        checked.problems().forEach(problem -> problems.add(problem.withoutConsequence()));
        if (document.roots().size() > 1) {
            problems.add(ReadProblem.of(
                    ReadProblemKind.BAD_ENVELOPE,
                    document.roots().get(1).startTag(),
                    "This stands after the end of the " + kind.noun() + ", and is not read.",
                    "Move it inside <" + root.name() + ">, or into a file of its own."));
        }
        return new Resource(
                name,
                document.file(),
                Resource.Status.READ,
                List.of(new ResourceInstance(kind, "", checked.root())),
                problems);
    }

    private static boolean isLaterVersion(SourceElement element) {
        String text = element.text().strip();
        return element.name().equals(VERSION)
                && text.matches("\\d{1,9}")
                && Integer.parseInt(text) > AiprofFormatProfile.VERSION;
    }

    private static ReadProblem tooNew(ProfileKind kind, SourceElement version) {
        return ReadProblem.of(
                ReadProblemKind.BAD_ENVELOPE,
                version.elementPosition().value(),
                "This " + kind.noun() + " is in version " + version.text().strip()
                        + " of the format, and this aiprof reads up to version " + AiprofFormatProfile.VERSION + ".",
                "Use a later release of aiprof.");
    }

    /** The first tag identifies the format of a file that is not well-formed. */
    private static String firstTag(String text) {
        return XmlScanner.tokens(text, 0, text.length())
                .filter(XmlScanner.Token::beginsElement)
                .map(XmlScanner.Token::name)
                .findFirst()
                .orElse("");
    }
}
