package aiprof.model.workspace.input;

import aiprof.model.format.binary.LevelDatFile;
import aiprof.model.format.binary.OniFile;
import aiprof.model.format.binary.RandomAccessBytes;
import aiprof.model.format.index.BaseIndexReader;
import aiprof.model.format.script.Script;
import aiprof.model.format.shape.ProfileExtractor;
import aiprof.model.format.xml.XmlDocument;
import aiprof.model.format.xml.XmlReader;
import aiprof.model.profile.ProfileKind;
import aiprof.model.profile.Resource;
import aiprof.model.source.AtomicFile;
import aiprof.model.source.ReadProblem;
import aiprof.model.source.ReadProblemKind;
import aiprof.model.source.SourceFile;
import aiprof.model.source.SourceRange;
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
    public static List<UnreadResource> list(InputFile input, boolean base) {
        if (input.type() == FileType.DAT) {
            return listLevel(input, base);
        }
        if (base && MisnamedFileDetector.unread(input).isPresent()) {
            return List.of();
        }
        Path location = input.location();
        if (base && input.named() && input.type() == FileType.OTHER && location != null) {
            InstallLocation nowhere = InstallLocation.of("");
            return BaseIndexReader.read(location).stream()
                    .map(item -> new UnreadResource(
                            item.name(), nowhere.atLevel(item.level()), item::resource, item::document, item.outline()))
                    .toList();
        }
        return List.of(
                new UnreadResource(nameOf(input), input.installLocation(), () -> read(input), () -> document(input)));
    }

    private static String nameOf(InputFile input) {
        return input.type() == FileType.SCRIPT
                ? ScriptPath.of(input.fullPath()).resourceName()
                : OniFile.nameOf(input.baseName());
    }

    /** Reads a single-resource file. For a script, a patch or {@code Mod_Info.cfg}, the resource holds only text. */
    public static Resource read(InputFile input) {
        Optional<Resource> misnamed = MisnamedFileDetector.unread(input);
        if (misnamed.isPresent()) {
            return misnamed.get();
        }
        String name = nameOf(input);
        if (isLeftPacked(input)) {
            return Resource.without(Resource.Status.OTHER_KIND, name, SourceFile.withoutText(input.path()), List.of());
        }
        if (!input.type().holdsResources()) {
            try {
                byte[] bytes = input.content().read();
                SourceFile text = input.type() == FileType.SCRIPT
                        ? Script.textOf(input.path(), bytes)
                        : XmlReader.text(input.path(), bytes);
                return Resource.without(Resource.Status.READ, name, text, List.of());
            } catch (IOException e) {
                return ProfileExtractor.read(name, unreadable(input, e));
            }
        }
        Resource resource = soundAnimation(input, name).orElseGet(() -> ProfileExtractor.read(name, document(input)));
        return MisnamedFileDetector.checked(resource, input, name);
    }

    /** Fast path for animation XML. A file with any problem is reread in full, since messages need its elements. */
    private static Optional<Resource> soundAnimation(InputFile input, String name) {
        if (input.type() != FileType.XML
                || !name.startsWith(ProfileKind.TRAM.prefix())
                || input.content() instanceof InputFile.Buffer) {
            return Optional.empty();
        }
        try {
            return XmlReader.skim(input.path(), input.content().read(), ProfileKind.TRAM.table())
                    .map(document -> ProfileExtractor.read(name, document))
                    .filter(resource -> resource.problems().isEmpty()
                            && resource.instances().size() == 1
                            && resource.instances().get(0).kind() == ProfileKind.TRAM);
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
                && ProfileKind.ofResource(OniFile.nameOf(input.baseName())).isEmpty();
    }

    private static XmlDocument document(InputFile input) {
        if (input.content() instanceof InputFile.Buffer buffer) {
            return XmlReader.read(SourceFile.ofText(input.path(), buffer.text()), ProfileExtractor::isOniTag);
        }
        Path location = input.location();
        if (location != null && isOtherKind(input)) {
            return OniFile.document(input.path(), input.baseName(), RandomAccessBytes.of(location));
        }
        try {
            byte[] bytes = input.content().read();
            return input.type() == FileType.ONI
                    ? OniFile.document(input.path(), input.baseName(), bytes)
                    : XmlReader.read(input.path(), bytes, ProfileExtractor::isOniTag);
        } catch (IOException e) {
            return unreadable(input, e);
        }
    }

    private static List<UnreadResource> listLevel(InputFile input, boolean base) {
        Path location = input.location();
        InstallLocation installed = input.installLocation();
        LevelDatFile level = LevelDatFile.open(
                input.path(),
                location == null ? RandomAccessBytes.of(input.content()::read) : RandomAccessBytes.of(location),
                beside(input, ".raw"),
                beside(input, ".sep"));
        if (!level.problems().isEmpty()) {
            if (!input.named() && !input.baseName().toLowerCase(Locale.ROOT).startsWith("level")) {
                return List.of();
            }
            XmlDocument damaged =
                    new XmlDocument(level.problems().get(0).origin().file(), List.of(), level.problems(), false);
            return List.of(stored(input.baseName(), installed, () -> damaged));
        }
        return (base ? level.names() : level.modelledNames())
                .stream()
                        .map(name -> stored(name, installed, () -> level.document(name)))
                        .toList();
    }

    private static UnreadResource stored(String name, InstallLocation installed, Supplier<XmlDocument> document) {
        return new UnreadResource(name, installed, () -> ProfileExtractor.read(name, document.get()), document);
    }

    private static RandomAccessBytes beside(InputFile input, String extension) {
        Path location = input.location();
        if (location == null) {
            return RandomAccessBytes.of(() -> input.content().readBeside(extension));
        }
        String name = input.baseName() + extension;
        return RandomAccessBytes.of(GameDataFolderFinder.child(
                        location.toAbsolutePath().resolve("..").normalize(), name)
                .orElse(location.resolveSibling(name)));
    }

    private static XmlDocument unreadable(InputFile input, IOException failure) {
        String reason = failure instanceof NoSuchFileException
                ? "it is gone, or is a link to nothing"
                : AtomicFile.reason(failure);
        return refused(input, ReadProblemKind.UNREADABLE_FILE, "This file cannot be read: " + reason + ".", "");
    }

    private static XmlDocument refused(InputFile input, ReadProblemKind kind, String message, String help) {
        SourceFile file = SourceFile.withoutText(input.path());
        return new XmlDocument(
                file, List.of(), List.of(ReadProblem.of(kind, SourceRange.startOf(file), message, help)), false);
    }
}
