package aiprof.model.workspace;

import aiprof.model.field.SourceElement;
import aiprof.model.format.shape.AiprofFormatReader;
import aiprof.model.format.xml.XmlDocument;
import aiprof.model.profile.Resource;
import aiprof.model.source.ReadProblem;
import aiprof.model.source.ReadProblemKind;
import aiprof.model.source.Sha256;
import aiprof.model.source.SourceRange;
import aiprof.model.source.UsageException;
import aiprof.model.workspace.input.FileType;
import aiprof.model.workspace.input.InstallLocation;
import aiprof.model.workspace.input.ModPackage;
import aiprof.model.workspace.input.Platform;
import java.nio.charset.StandardCharsets;
import java.security.MessageDigest;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.HashMap;
import java.util.HexFormat;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.stream.Collectors;

/**
 * Decides which of a mod's files of one name counts. XML counts over what was compiled from it, equal copies are one,
 * and copies that differ are a conflict, which only the author can settle.
 */
public final class DuplicateResourceResolver {
    private static final String ADVICE = "Delete one, or list it under exclude in aiprof.toml.";

    /** Maps each XML file to the nearest file that was compiled from it. */
    final Map<WorkspaceEntry, WorkspaceEntry> compiled = new LinkedHashMap<>();

    /** Maps each further copy of a file to the equal one that counts. */
    final Map<WorkspaceEntry, WorkspaceEntry> repeated = new HashMap<>();

    /** Maps each file in a conflict to a copy that differs from it. */
    final Map<WorkspaceEntry, WorkspaceEntry> conflicts = new LinkedHashMap<>();

    /** Maps each compiled file to its XML. */
    final Map<WorkspaceEntry, WorkspaceEntry> sourceOf = new HashMap<>();

    private final LayeringProblems problems;

    DuplicateResourceResolver(List<WorkspaceEntry> sources, LayeringProblems problems) {
        this.problems = problems;
        Map<String, List<WorkspaceEntry>> byName = new LinkedHashMap<>();
        for (WorkspaceEntry entry : sources) {
            if (entry.isResource()
                    ? isTheGames(entry.resource())
                    : entry.type() == FileType.PATCH || entry.isScript()) {
                byName.computeIfAbsent(entry.name(), name -> new ArrayList<>(1)).add(entry);
            }
        }
        for (List<WorkspaceEntry> namesakes : byName.values()) {
            if (namesakes.size() > 1) {
                pair(namesakes);
                namesakes.stream()
                        .sorted(Comparator.comparingLong(DuplicateResourceResolver::depth))
                        .collect(Collectors.groupingBy(this::slot, LinkedHashMap::new, Collectors.toList()))
                        .values()
                        .forEach(this::compare);
                compareWithPackages(namesakes);
            }
        }
    }

    void requireNoConflict(WorkspaceEntry entry) {
        conflicts.forEach((copy, other) -> {
            if (copy.equals(entry) || (entry.isPatched() && PatchTargetFinder.matches(copy.name(), entry.name()))) {
                throw refusal(copy, other);
            }
        });
    }

    void requireOnlyCopy(WorkspaceEntry entry, List<WorkspaceEntry> untouched) {
        requireNoConflict(entry);
        for (WorkspaceEntry other : untouched) {
            if (other.isBase() && entry.input().isLinkTo(other.input())) {
                throw new UsageException("'" + entry.input().path()
                        + "' leads to the base game's own file, which is only read. Put a copy in place of the link.");
            }
            if (!entry.input().named()
                    && !other.equals(entry)
                    && !other.isBase()
                    && other.input().isXmlOnDisk()
                    && other.installLocation()
                            .pack()
                            .equals(entry.installLocation().pack())
                    && (!entry.isList() || other.installLocation().collidesWith(entry.installLocation()))
                    && other.hasContentOf(entry)) {
                throw new UsageException(describe(entry, other) + ", and only one would change. " + ADVICE);
            }
        }
    }

    /** The refusal to choose between two copies that differ. */
    public static UsageException refusal(WorkspaceEntry one, WorkspaceEntry other) {
        return new UsageException(describe(one, other) + " that differ. " + ADVICE);
    }

    private static String describe(WorkspaceEntry one, WorkspaceEntry other) {
        return "'" + one.input().path() + "' and '" + other.input().path() + "' are copies of " + one.name();
    }

    /** A digest of a document's elements, without its layout and without the numbers that packing gives to its parts. */
    static String digest(XmlDocument document) {
        MessageDigest digest = Sha256.newDigest();
        document.roots().forEach(root -> digest(root, digest));
        return HexFormat.of().formatHex(digest.digest());
    }

    private static void digest(SourceElement element, MessageDigest digest) {
        StringBuilder text = new StringBuilder(
                "\0" + element.name() + " " + element.children().size());
        for (SourceElement.Attribute attribute : element.attributes()) {
            text.append(attribute.name().equals("id") ? "" : "\0" + attribute.name() + "=" + attribute.value());
        }
        text.append('\0').append(element.text().startsWith("#") ? "#" : element.text());
        digest.update(text.toString().getBytes(StandardCharsets.UTF_8));
        element.children().forEach(child -> digest(child, digest));
    }

    private static boolean isTheGames(Resource resource) {
        return !resource.isPassedOver() && !AiprofFormatReader.isOwn(resource);
    }

    private static long depth(WorkspaceEntry entry) {
        return entry.input()
                .path()
                .chars()
                .filter(character -> character == '/')
                .count();
    }

    private void pair(List<WorkspaceEntry> namesakes) {
        for (WorkspaceEntry xml : namesakes) {
            if (xml.type() != FileType.XML || xml.isPatched()) {
                continue;
            }
            List<WorkspaceEntry> binaries = namesakes.stream()
                    .filter(binary -> mayBeCompiled(binary, xml))
                    .sorted(Comparator.comparing((WorkspaceEntry binary) -> binary.type() != FileType.ONI)
                            .thenComparingInt(binary -> -ReferenceScope.sharedPath(xml, binary)))
                    .toList();
            boolean onePackage = binaries.stream()
                            .map(DuplicateResourceResolver::packageOf)
                            .distinct()
                            .count()
                    == 1;
            for (WorkspaceEntry binary : binaries) {
                if (onePackage || packageOf(binary).equals(packageOf(xml))) {
                    compiled.putIfAbsent(xml, binary);
                    sourceOf.putIfAbsent(binary, xml);
                }
            }
        }
    }

    /** A binary file that the user named stands for itself, unless the XML was named too. */
    private static boolean mayBeCompiled(WorkspaceEntry binary, WorkspaceEntry xml) {
        InstallLocation source = xml.installLocation();
        InstallLocation target = binary.installLocation();
        return (binary.type() == FileType.ONI || binary.type() == FileType.DAT)
                && !binary.isPatched()
                && (!binary.input().named() || xml.input().named())
                && source.collidesWith(target)
                && (source.platform() == Platform.COMMON || source.platform() == target.platform())
                && (source.pack().isEmpty()
                        || target.pack().isEmpty()
                        || source.pack().equals(target.pack()));
    }

    private static Optional<ModPackage> packageOf(WorkspaceEntry entry) {
        return entry.installLocation().pack();
    }

    /** Equal for files that would be installed as one. */
    private Object slot(WorkspaceEntry entry) {
        return List.of(
                entry.installLocation().atLevel(entry.installedLevel()),
                entry.type() == FileType.PATCH,
                sourceOf.containsKey(entry));
    }

    private void compare(List<WorkspaceEntry> copies) {
        for (int i = 1; i < copies.size(); i++) {
            WorkspaceEntry copy = copies.get(i);
            copies.subList(0, i).stream()
                    .filter(first -> first.input().sharesModWith(copy.input()))
                    .findFirst()
                    .ifPresent(first -> compare(first, copy));
        }
    }

    /** No number ranks a file outside every package against one inside. */
    private void compareWithPackages(List<WorkspaceEntry> namesakes) {
        List<WorkspaceEntry> counted = namesakes.stream()
                .filter(entry -> entry.isResource() && !sourceOf.containsKey(entry) && !repeated.containsKey(entry))
                .toList();
        for (WorkspaceEntry loose : counted) {
            if (packageOf(loose).isEmpty()) {
                counted.stream()
                        .filter(other -> packageOf(other).isPresent()
                                && other.installLocation().collidesWith(loose.installLocation())
                                && other.input().sharesModWith(loose.input())
                                && !other.hasContentOf(loose))
                        .findFirst()
                        .ifPresent(other -> conflict(other, loose));
            }
        }
    }

    private void compare(WorkspaceEntry first, WorkspaceEntry copy) {
        if (first.hasContentOf(copy)) {
            repeated.put(copy, first);
        } else {
            conflict(first, copy);
        }
    }

    private void conflict(WorkspaceEntry first, WorkspaceEntry copy) {
        if (!sourceOf.containsKey(copy)) {
            conflicts.putIfAbsent(first, copy);
            conflicts.put(copy, first);
        }
        problems.add(ReadProblem.of(
                        ReadProblemKind.CONFLICTING_COPIES,
                        SourceRange.startOf(copy.resource().file()),
                        describe(copy, first) + " that differ.",
                        "Only one can be installed.",
                        ADVICE)
                .alsoAt(SourceRange.startOf(first.resource().file()), "the other copy"));
    }
}
