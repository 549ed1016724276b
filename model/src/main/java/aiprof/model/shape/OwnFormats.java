package aiprof.model.shape;

import aiprof.model.bind.OwnProfile;
import aiprof.model.profile.Kind;
import aiprof.model.resource.Instance;
import aiprof.model.resource.Resource;
import aiprof.model.source.Problem;
import aiprof.model.source.ProblemKind;
import aiprof.model.source.Tables;
import aiprof.model.tree.Element;
import aiprof.model.tree.Node;
import aiprof.model.xml.XmlDocument;
import aiprof.model.xml.XmlReader;
import java.nio.charset.StandardCharsets;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Optional;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/** Reads files in aiprof's own formats: arenas and sparring partners. */
public final class OwnFormats {
    private static final List<Kind> KINDS =
            Arrays.stream(Kind.values()).filter(Kind::isOwn).toList();

    private static final String VERSION = "Version";
    private static final Pattern FIRST_TAG = Pattern.compile("<!--|<([A-Za-z]++)");

    private OwnFormats() {}

    /** Loads a built-in file from the class path, next to the given class. */
    public static Resource builtIn(Class<?> owner, String name) {
        byte[] bytes = Tables.text(owner, name + ".xml").getBytes(StandardCharsets.UTF_8);
        return Envelope.read(name, XmlReader.read("built-in/" + name + ".xml", bytes, Envelope::isOniTag));
    }

    public static boolean isOwn(Node node) {
        return kindOf(node.root().field().tag()).isPresent();
    }

    /** Whether a file is in one of these formats, even if it cannot be read. */
    public static boolean isOwn(Resource resource) {
        return KINDS.stream().anyMatch(kind -> resource.name().startsWith(kind.prefix()));
    }

    static Optional<Kind> kindOf(String rootTag) {
        for (Kind kind : KINDS) {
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

    private static Resource read(Kind kind, String name, XmlDocument document) {
        List<Problem> problems = new ArrayList<>();
        for (Problem problem : document.problems()) {
            problems.add(new Problem(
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
        Element root = document.roots().get(0);
        Optional<Problem> tooNew = root.children().stream()
                .filter(OwnFormats::isLaterVersion)
                .findFirst()
                .map(version -> tooNew(kind, version));
        if (tooNew.isPresent()) {
            return Resource.without(Resource.Status.UNREADABLE, name, document.file(), List.of(tooNew.get()));
        }
        Complaints complaints = new Complaints();
        Node node = new OwnShapeCheck(complaints).root(root, kind.table()).rootOf(name);
        if (document.roots().size() > 1) {
            complaints.add(
                    ProblemKind.BAD_ENVELOPE,
                    document.roots().get(1).place().tag(),
                    "This stands after the end of the " + kind.noun() + ", and is not read.",
                    "Move it inside <" + root.name() + ">, or into a file of its own.");
        }
        problems.addAll(complaints.finish(node, kind).problems());
        return new Resource(
                name, document.file(), Resource.Status.READ, List.of(new Instance(kind, "", node)), problems);
    }

    private static boolean isLaterVersion(Element element) {
        String text = element.text().strip();
        return element.name().equals(VERSION)
                && text.matches("\\d{1,9}")
                && Integer.parseInt(text) > OwnProfile.VERSION;
    }

    private static Problem tooNew(Kind kind, Element version) {
        return Problem.of(
                ProblemKind.BAD_ENVELOPE,
                version.place().value(),
                "This " + kind.noun() + " is in version " + version.text().strip()
                        + " of the format, and this aiprof reads up to version " + OwnProfile.VERSION + ".",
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
