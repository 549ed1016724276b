package aiprof.model.authoring;

import aiprof.model.profile.ProfileKind;
import aiprof.model.profile.ResourceInstance;
import aiprof.model.profile.combat.CombatProfile;
import aiprof.model.source.XmlScanner;
import aiprof.model.workspace.Workspace;
import aiprof.model.workspace.input.FileType;
import aiprof.model.workspace.input.InputFile;
import aiprof.model.workspace.input.ModPackage;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Optional;
import java.util.Set;
import java.util.function.BiFunction;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/**
 * Finds ids unused by the mod and the base game, including by patches that could not be applied. Each package starts in a
 * block of its own, so that two mods can be installed together.
 */
final class UnusedIdFinder {
    /** Retail ids end well below these, and a widely used community package numbers its melee profiles from 120. */
    private static final int FIRST_ID = 100;

    private static final int FIRST_MELEE_ID = 200;
    private static final int FIRST_OBJECT_ID = 9000;

    /** The blocks end below 32768, since a character holds an id in a signed short. Their count is a prime, so that round package numbers differ. */
    private static final int FIRST_BLOCK = 1000;

    private static final int BLOCKS = 3967;
    private static final int BLOCK_SIZE = 8;
    private static final int FIRST_OBJECT_BLOCK = 100_000;
    private static final int OBJECT_BLOCK_SIZE = 100;
    private static final int PACKAGE_NUMBERS = 100_000;
    private static final Pattern NUMBER = Pattern.compile("\\s*(\\d{1,10})");

    private final Workspace workspace;
    private final Optional<Integer> packageNumber;

    /** A mod that has a {@code Mod_Info.cfg} but no number yet goes by its folder's name. */
    UnusedIdFinder(Workspace workspace, Path mod) {
        this.workspace = workspace;
        this.packageNumber = InputFile.onDisk("", mod.resolve("any.xml"), false)
                .installLocation()
                .pack()
                .map(ModPackage::number)
                .or(() -> Optional.of(mod)
                        .filter(folder -> Files.exists(folder.resolve("Mod_Info.cfg")))
                        .map(folder -> Math.floorMod(
                                String.valueOf(folder.toAbsolutePath()
                                                .normalize()
                                                .getFileName())
                                        .hashCode(),
                                PACKAGE_NUMBERS)));
    }

    /** A number for the kind's id field. */
    long number(ProfileKind kind) {
        Stream<Long> listed =
                objects(kind).flatMap(object -> object.number().stream().mapToObj(Long::valueOf));
        Stream<Long> patched = inPatches((text, tag) ->
                        tag.type() == XmlScanner.Type.START_TAG && tag.name().equals(kind.idField())
                                ? Optional.of(tag.end())
                                : Optional.empty())
                .map(id -> id & CombatProfile.ID_BITS);
        return firstFree(
                packageNumber
                        .map(number -> FIRST_BLOCK + number % BLOCKS * BLOCK_SIZE)
                        .orElse(kind == ProfileKind.MELE ? FIRST_MELEE_ID : FIRST_ID),
                Stream.concat(listed, patched));
    }

    /** The level editor tells all objects apart by this number, whatever their kind. */
    long objectId() {
        Stream<Long> listed = ProfileKind.where(ProfileKind::isObject).stream()
                .flatMap(this::objects)
                .map(object -> object.id().strip())
                .filter(id -> id.matches("\\d{1,10}"))
                .map(Long::valueOf);
        return firstFree(
                packageNumber
                        .map(number -> FIRST_OBJECT_BLOCK + number * OBJECT_BLOCK_SIZE)
                        .orElse(FIRST_OBJECT_ID),
                Stream.concat(
                        listed,
                        inPatches((text, tag) ->
                                XmlScanner.attribute(text, tag, "Id").map(XmlScanner.AttributeSpan::valueStart))));
    }

    private Stream<ResourceInstance> objects(ProfileKind kind) {
        return Stream.concat(
                        workspace.modEntries().stream(),
                        workspace.baseEntries().stream()
                                .filter(entry -> entry.name().equals(kind.collectionName())))
                .flatMap(entry -> entry.resource().instances().stream())
                .filter(instance -> instance.kind() == kind);
    }

    /** The numbers in the mod's patches, given where a tag has one. */
    private Stream<Long> inPatches(BiFunction<String, XmlScanner.Token, Optional<Integer>> numberStart) {
        return workspace.sources().stream()
                .filter(entry -> entry.input().type() == FileType.PATCH)
                .map(patch -> patch.resource().file().text())
                .flatMap(text -> XmlScanner.in(text).stream()
                        .filter(XmlScanner.Token::beginsElement)
                        .flatMap(tag -> numberStart.apply(text, tag).stream())
                        .map(start -> NUMBER.matcher(text).region(start, text.length())))
                .filter(Matcher::lookingAt)
                .map(found -> Long.valueOf(found.group(1)));
    }

    private static long firstFree(long from, Stream<Long> used) {
        Set<Long> taken = used.collect(Collectors.toSet());
        return Stream.iterate(from, id -> id + 1)
                .filter(id -> !taken.contains(id))
                .findFirst()
                .orElseThrow();
    }
}
