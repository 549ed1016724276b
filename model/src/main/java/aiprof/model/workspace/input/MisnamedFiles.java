package aiprof.model.workspace.input;

import aiprof.model.format.shape.AiprofFormatReader;
import aiprof.model.profile.ProfileKind;
import aiprof.model.profile.Resource;
import aiprof.model.source.ReadProblem;
import aiprof.model.source.ReadProblemKind;
import aiprof.model.source.SourceFile;
import aiprof.model.source.SourceRange;
import aiprof.model.source.SpellingSuggester;
import aiprof.model.source.XmlScanner;
import java.util.List;
import java.util.Optional;
import java.util.regex.Pattern;

/** Turns a file that would be passed over, although its name or its root says that it is Oni's, into an error. */
final class MisnamedFiles {
    /** The tags of other resources that mods often ship. */
    private static final Pattern OTHER_TAG =
            Pattern.compile("BINA|TXMP|TXAN|SNDD|OSBD|M3GM|ONLV|AISA|AKEV|TRBS|TRMA|TRSC|TRAS|OBAN|OFGA|ONGS");

    private MisnamedFiles() {}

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
