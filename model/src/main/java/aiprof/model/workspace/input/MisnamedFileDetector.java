package aiprof.model.workspace.input;

import aiprof.model.format.shape.AiprofFormatReader;
import aiprof.model.profile.ProfileKind;
import aiprof.model.profile.Resource;
import aiprof.model.source.EnglishWords;
import aiprof.model.source.ReadProblem;
import aiprof.model.source.ReadProblemKind;
import aiprof.model.source.SourceFile;
import aiprof.model.source.SourceRange;
import aiprof.model.source.SpellingSuggester;
import aiprof.model.source.XmlScanner;
import java.util.Arrays;
import java.util.List;
import java.util.Locale;
import java.util.Optional;
import java.util.regex.Pattern;
import java.util.stream.Stream;

/** Turns a file that would be passed over, although its name or its root says that it is Oni's, into an error. */
public final class MisnamedFileDetector {
    private static final String SETTINGS = "aiprof.toml";
    static final String HIDDEN_SETTINGS = "." + SETTINGS;
    private static final String TEXT = ".txt";
    private static final List<String> EXTENSIONS = List.of(".xml", ".oni-patch", ".bsl", ".toml");

    /** The tags of other resources that mods often ship. */
    private static final Pattern OTHER_TAG =
            Pattern.compile("BINA|TXMP|TXAN|SNDD|OSBD|M3GM|ONLV|AISA|AKEV|TRBS|TRMA|TRSC|TRAS|OBAN|OFGA|ONGS");

    private MisnamedFileDetector() {}

    /** The name that a file was meant to have, where an editor's {@code .txt} or a slip keeps it from being read. */
    public static Optional<String> meantName(String name) {
        int dot = name.lastIndexOf('.');
        if (dot <= 0 || name.equals(SETTINGS) || FileType.of(name) != FileType.OTHER) {
            return Optional.empty();
        }
        String stem = name.substring(0, dot);
        String extension = name.substring(dot);
        Stream<String> candidates = extension.equalsIgnoreCase(TEXT)
                ? Stream.of(stem)
                : EXTENSIONS.stream()
                        .filter(known -> lettersOf(known).equals(lettersOf(extension)))
                        .map(stem::concat);
        return candidates
                .map(meant -> meant.equalsIgnoreCase(SETTINGS) || meant.equals(HIDDEN_SETTINGS) ? SETTINGS : meant)
                .filter(MisnamedFileDetector::isPartOfAMod)
                .findFirst();
    }

    private static String lettersOf(String extension) {
        char[] letters = extension
                .toLowerCase(Locale.ROOT)
                .replace("-", "")
                .replace("_", "")
                .toCharArray();
        Arrays.sort(letters);
        return new String(letters);
    }

    private static boolean isPartOfAMod(String name) {
        return switch (FileType.of(name)) {
            case XML, ONI -> Resource.hasTag(name);
            case PATCH -> InputFileFinder.isWanted(name);
            case SCRIPT, MOD_INFO -> true;
            default -> name.equals(SETTINGS);
        };
    }

    /** An unreadable resource for a file that was found under a name that nothing reads. */
    static Optional<Resource> unread(InputFile input) {
        String name = input.path().substring(input.folder().length());
        return meantName(name).filter(meant -> !input.named()).map(meant -> {
            SourceFile file = SourceFile.withoutText(input.path());
            return Resource.without(
                    Resource.Status.UNREADABLE,
                    name,
                    file,
                    List.of(ReadProblem.of(
                            ReadProblemKind.MISNAMED_FILE,
                            SourceRange.startOf(file),
                            "Nothing reads a file of this name, so what it holds has no effect.",
                            "Rename it to " + EnglishWords.quote(meant)
                                    + ", or list it under exclude in aiprof.toml.")));
        });
    }

    /** The resource as it is, or else an unreadable one with the problem. */
    static Resource checked(Resource resource, InputFile input, String name) {
        if (resource.status() == Resource.Status.UNREADABLE) {
            return resource;
        }
        Optional<ProfileKind> promised = ProfileKind.ofResource(name);
        if (resource.status() == Resource.Status.FOREIGN) {
            return foreign(resource, input, name, promised);
        }
        boolean broken = promised.filter(kind -> resource.status() == Resource.Status.OTHER_KIND
                        || (!resource.instances().isEmpty()
                                && resource.first(kind).isEmpty()
                                && !kind.isObject()
                                && !AiprofFormatReader.isOwn(resource)))
                .isPresent();
        if (!broken
                || resource.problems().stream()
                        .anyMatch(problem -> problem.kind().breaksImport())) {
            return resource;
        }
        ProfileKind kind = promised.get();
        List<String> tags = firstTags(resource.file());
        String held = tags.size() > 1 && !kind.isObject() ? tags.get(1) : "";
        return refused(
                resource,
                name,
                held,
                "This file's name promises <" + kind.table().tag() + ">, but it holds "
                        + (held.isEmpty() ? "none." : "<" + held + ">."),
                "Write <" + kind.table().tag() + ">, or name the file after what it holds.");
    }

    private static Resource foreign(Resource resource, InputFile input, String name, Optional<ProfileKind> promised) {
        String root = firstTags(resource.file()).stream().findFirst().orElse("");
        boolean misspelt = SpellingSuggester.isNear(root, "Oni");
        if (promised.isEmpty()
                && !misspelt
                && !input.named()
                && !OTHER_TAG.matcher(name).lookingAt()) {
            return resource;
        }
        if (root.equalsIgnoreCase("html")) {
            return refused(
                    resource,
                    name,
                    root,
                    "This is a web page, and not one of Oni's XML files.",
                    "Download the file itself, with the page's Raw or Download link.");
        }
        String help = input.named()
                ? "Name a file that OniSplit exported, or the folder of a mod."
                : "If it is another program's, rename it or list it under exclude in aiprof.toml.";
        return refused(
                resource,
                name,
                root,
                "This is not one of Oni's XML files, whose root is <Oni>.",
                misspelt ? "Write <Oni> and </Oni>." : help);
    }

    private static List<String> firstTags(SourceFile file) {
        return XmlScanner.tokens(file.text(), 0, file.text().length())
                .filter(XmlScanner.Token::beginsElement)
                .limit(2)
                .map(XmlScanner.Token::name)
                .toList();
    }

    private static Resource refused(Resource resource, String name, String tag, String message, String help) {
        SourceFile file = resource.file();
        int at = tag.isEmpty() ? -1 : file.text().indexOf("<" + tag);
        SourceRange origin = at < 0 ? SourceRange.startOf(file) : new SourceRange(file, at + 1, at + 1 + tag.length());
        return Resource.without(
                Resource.Status.UNREADABLE,
                name,
                file,
                List.of(ReadProblem.of(ReadProblemKind.NOT_ONI_XML, origin, message, help)));
    }
}
