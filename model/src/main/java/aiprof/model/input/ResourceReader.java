package aiprof.model.input;

import aiprof.model.binary.LevelFile;
import aiprof.model.binary.OniFile;
import aiprof.model.binary.Storage;
import aiprof.model.index.BaseIndex;
import aiprof.model.profile.Kind;
import aiprof.model.resource.Resource;
import aiprof.model.shape.Envelope;
import aiprof.model.source.AtomicFile;
import aiprof.model.source.Origin;
import aiprof.model.source.Problem;
import aiprof.model.source.ProblemKind;
import aiprof.model.source.SourceFile;
import aiprof.model.xml.XmlDocument;
import aiprof.model.xml.XmlReader;
import java.io.IOException;
import java.nio.file.NoSuchFileException;
import java.nio.file.Path;
import java.util.List;
import java.util.Locale;
import java.util.Optional;
import java.util.function.Supplier;

/** Reads one file. Errors become problems of its resource and do not stop the run. */
public final class ResourceReader {

    private ResourceReader() {}

    /**
     * Lists a file's resources: for a mod level, only kinds that aiprof checks; for a base game level, all that a link
     * can name.
     */
    public static List<Stored> list(InputFile input, boolean base) {
        if (input.type() == FileType.DAT) {
            return listLevel(input, base);
        }
        Path location = input.location();
        if (base && input.named() && input.type() == FileType.OTHER && location != null) {
            Placement nowhere = Placement.of("");
            return BaseIndex.read(location).stream()
                    .map(item -> new Stored(
                            item.name(), nowhere.atLevel(item.level()), item::resource, item::document, item.outline()))
                    .toList();
        }
        return List.of(new Stored(
                OniFile.nameOf(input.baseName()), input.placement(), () -> read(input), () -> document(input)));
    }

    /** Reads a single-resource file. For a patch or {@code Mod_Info.cfg}, the resource holds only text. */
    public static Resource read(InputFile input) {
        String name = OniFile.nameOf(input.baseName());
        if (isLeftPacked(input)) {
            return Resource.without(Resource.Status.OTHER_KIND, name, SourceFile.withoutText(input.path()), List.of());
        }
        if (!input.type().holdsResources()) {
            try {
                return Resource.without(
                        Resource.Status.READ,
                        name,
                        XmlReader.text(input.path(), input.content().read()),
                        List.of());
            } catch (IOException e) {
                return Envelope.read(name, unreadable(input, e));
            }
        }
        Resource resource = soundAnimation(input, name).orElseGet(() -> Envelope.read(name, document(input)));
        if (resource.status() == Resource.Status.FOREIGN && input.named()) {
            Problem problem = Problem.of(
                    ProblemKind.NOT_ONI_XML,
                    Origin.startOf(resource.file()),
                    "This is not one of Oni's XML files, whose root is <Oni>.",
                    "Name a file that OniSplit exported, or the folder of a mod.");
            return Resource.without(Resource.Status.UNREADABLE, name, resource.file(), List.of(problem));
        }
        return resource;
    }

    /** Fast path for animation XML. A file with any problem is reread in full, since messages need its elements. */
    private static Optional<Resource> soundAnimation(InputFile input, String name) {
        if (input.type() != FileType.XML
                || !name.startsWith(Kind.TRAM.prefix())
                || input.content() instanceof InputFile.Buffer) {
            return Optional.empty();
        }
        try {
            return XmlReader.skim(input.path(), input.content().read(), Kind.TRAM.table())
                    .map(document -> Envelope.read(name, document))
                    .filter(resource -> resource.problems().isEmpty()
                            && resource.instances().size() == 1
                            && resource.instances().get(0).kind() == Kind.TRAM);
        } catch (IOException reportedByTheFullRead) {
            return Optional.empty();
        }
    }

    /** Textures, sounds and inner zips make up most of an archive, and are never unpacked. */
    static boolean isLeftPacked(InputFile input) {
        return input.location() == null && (input.type() == FileType.ZIP || isOtherKind(input));
    }

    private static boolean isOtherKind(InputFile input) {
        return input.type() == FileType.ONI
                && Resource.hasTag(input.baseName())
                && Kind.ofResource(OniFile.nameOf(input.baseName())).isEmpty();
    }

    private static XmlDocument document(InputFile input) {
        if (input.content() instanceof InputFile.Buffer buffer) {
            return XmlReader.read(SourceFile.ofText(input.path(), buffer.text()), Envelope::isOniTag);
        }
        Path location = input.location();
        if (location != null && isOtherKind(input)) {
            return OniFile.document(input.path(), input.baseName(), Storage.of(location));
        }
        try {
            byte[] bytes = input.content().read();
            return input.type() == FileType.ONI
                    ? OniFile.document(input.path(), input.baseName(), bytes)
                    : XmlReader.read(input.path(), bytes, Envelope::isOniTag);
        } catch (IOException e) {
            return unreadable(input, e);
        }
    }

    private static List<Stored> listLevel(InputFile input, boolean base) {
        Path location = input.location();
        Placement placement = input.placement();
        LevelFile level = LevelFile.open(
                input.path(),
                location == null ? Storage.of(input.content()::read) : Storage.of(location),
                beside(input, ".raw"),
                beside(input, ".sep"));
        if (!level.problems().isEmpty()) {
            if (!input.named() && !input.baseName().toLowerCase(Locale.ROOT).startsWith("level")) {
                return List.of();
            }
            XmlDocument damaged =
                    new XmlDocument(level.problems().get(0).origin().file(), List.of(), level.problems(), false);
            return List.of(stored(input.baseName(), placement, () -> damaged));
        }
        return (base ? level.names() : level.modelledNames())
                .stream()
                        .map(name -> stored(name, placement, () -> level.document(name)))
                        .toList();
    }

    private static Stored stored(String name, Placement placement, Supplier<XmlDocument> document) {
        return new Stored(name, placement, () -> Envelope.read(name, document.get()), document);
    }

    private static Storage beside(InputFile input, String extension) {
        Path location = input.location();
        if (location == null) {
            return Storage.of(() -> input.content().readBeside(extension));
        }
        String name = input.baseName() + extension;
        return Storage.of(
                InstallFolder.child(location.toAbsolutePath().resolve("..").normalize(), name)
                        .orElse(location.resolveSibling(name)));
    }

    private static XmlDocument unreadable(InputFile input, IOException failure) {
        String reason = failure instanceof NoSuchFileException
                ? "it is gone, or is a link to nothing"
                : AtomicFile.reason(failure);
        return refused(input, ProblemKind.UNREADABLE_FILE, "This file cannot be read: " + reason + ".", "");
    }

    private static XmlDocument refused(InputFile input, ProblemKind kind, String message, String help) {
        SourceFile file = SourceFile.withoutText(input.path());
        return new XmlDocument(file, List.of(), List.of(Problem.of(kind, Origin.startOf(file), message, help)), false);
    }
}
