package aiprof.model.format.shape;

import aiprof.model.field.AiprofFormatProfile;
import aiprof.model.field.FieldNode;
import aiprof.model.field.SourceElement;
import aiprof.model.format.xml.XmlDocument;
import aiprof.model.format.xml.XmlReader;
import aiprof.model.profile.ProfileKind;
import aiprof.model.profile.Resource;
import aiprof.model.profile.ResourceInstance;
import aiprof.model.source.ReadProblem;
import aiprof.model.source.ReadProblemKind;
import aiprof.model.source.TsvResources;
import java.nio.charset.StandardCharsets;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Optional;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/** Reads files in aiprof's own formats: arenas and sparring partners. */
public final class AiprofFormatReader {
    private static final List<ProfileKind> KINDS =
            Arrays.stream(ProfileKind.values()).filter(ProfileKind::isOwn).toList();

    private static final String VERSION = "Version";
    private static final Pattern FIRST_TAG = Pattern.compile("<!--|<([A-Za-z]++)");

    private AiprofFormatReader() {}

    /** Loads a built-in file from the class path, next to the given class. */
    public static Resource builtIn(Class<?> owner, String name) {
        byte[] bytes = TsvResources.text(owner, name + ".xml").getBytes(StandardCharsets.UTF_8);
        return ProfileExtractor.read(
                name, XmlReader.read("built-in/" + name + ".xml", bytes, ProfileExtractor::isOniTag));
    }

    public static boolean isOwn(FieldNode node) {
        return kindOf(node.root().field().tag()).isPresent();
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

    /** Removes remarks about OniSplit from a reader's message, since they do not apply to these files. */
    public static String withoutOniSplit(String message) {
        return message.replaceFirst("(?<=\\.) OniSplit [^.]*+\\.$", "").replace("OniSplit", "aiprof");
    }

    private static Resource read(ProfileKind kind, String name, XmlDocument document) {
        List<ReadProblem> problems = new ArrayList<>();
        for (ReadProblem problem : document.problems()) {
            problems.add(new ReadProblem(
                    problem.kind(),
                    problem.origin(),
                    withoutOniSplit(problem.message()),
                    withoutOniSplit(problem.help()),
                    "",
                    "",
                    problem.related(),
                    problem.fix()));
        }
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
        ShapeProblems shapeProblems = new ShapeProblems();
        FieldNode node = new AiprofFormatShapeCheck(shapeProblems)
                .root(root, kind.table())
                .rootOf(name);
        if (document.roots().size() > 1) {
            shapeProblems.add(
                    ReadProblemKind.BAD_ENVELOPE,
                    document.roots().get(1).elementPosition().tag(),
                    "This stands after the end of the " + kind.noun() + ", and is not read.",
                    "Move it inside <" + root.name() + ">, or into a file of its own.");
        }
        problems.addAll(shapeProblems.finish(node, kind).problems());
        return new Resource(
                name, document.file(), Resource.Status.READ, List.of(new ResourceInstance(kind, "", node)), problems);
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

    /** Returns the first tag, which identifies the format of a file that is not well-formed. */
    private static String firstTag(String text) {
        Matcher tag = FIRST_TAG.matcher(text);
        int from = 0;
        while (from >= 0 && tag.find(from)) {
            if (tag.group(1) != null) {
                return tag.group(1);
            }
            from = text.indexOf("-->", tag.end());
        }
        return "";
    }
}
