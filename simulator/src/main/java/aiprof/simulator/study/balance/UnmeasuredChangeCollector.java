package aiprof.simulator.study.balance;

import aiprof.model.authoring.diff.ModDiff;
import aiprof.model.authoring.diff.ResourceDiff;
import aiprof.model.authoring.diff.UnparsedFileComparer;
import aiprof.model.mechanics.fighter.DefaultProfiles;
import aiprof.model.profile.ProfileKind;
import aiprof.model.source.EnglishWords;
import java.util.EnumSet;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.regex.Pattern;
import java.util.stream.Stream;

/** Collects the changes that can shift the game's fights, but that no simulated fight measures. */
final class UnmeasuredChangeCollector {
    private static final int MOST_NAMED = 5;

    /** The resources that hold only pictures, sounds, texts or menus. */
    private static final Pattern LOOKS_AND_SOUND = Pattern.compile(
            "(TXMP|TXAN|TXMB|TXPC|SNDD|OSBD|BINAADBS|BINAEINO|BINACJBO(Sound|Music)|SUBT|TS(FF|FT|FL|GA)|IG(HH|PA|PG|SA|St)"
                    + "|[DIOWH]Pge|WM(DD|CL|M_|MB)|PS(pc|pL|UI)|ONSK|ONFA|M3GM|M3GA|TRMA|TRGE).*");

    private static final Set<ProfileKind> PARTS_THAT_FIGHT = EnumSet.of(ProfileKind.ONCP, ProfileKind.TRBS);
    private static final Set<ProfileKind> ASSETS = EnumSet.of(ProfileKind.TRAC, ProfileKind.TRAM, ProfileKind.PAR3);

    private final Set<String> sentences = new LinkedHashSet<>();
    private final Map<List<String>, Set<String>> fieldsByProfileAndReason = new LinkedHashMap<>();

    static boolean isAsset(ResourceDiff resource) {
        return ProfileKind.ofResource(resource.entry().name())
                .filter(ASSETS::contains)
                .isPresent();
    }

    void add(String sentence) {
        sentences.add(sentence);
    }

    void leftOut(String profile, String field, String reason) {
        fieldsByProfileAndReason
                .computeIfAbsent(List.of(profile, reason), unused -> new LinkedHashSet<>())
                .add(field);
    }

    /** Adds what lies outside the fighters' own profiles. {@code reached} names the resources that some fight reads. */
    void addResources(ModDiff diff, Set<String> reached) {
        for (ResourceDiff resource : diff.resources()) {
            String name = resource.entry().name();
            if (resource.entry().isScript()) {
                add(name + " changed, and fights follow only what it does to a character as that spawns.");
            } else if (ProfileKind.ofResource(name)
                            .filter(DefaultProfiles.KINDS::contains)
                            .isPresent()
                    || DefaultProfiles.KINDS.stream()
                            .anyMatch(kind ->
                                    resource.entry().resource().first(kind).isPresent())) {
                addParts(resource);
            } else if (isAsset(resource) && reached.contains(name)) {
                addAssetFields(resource);
            } else {
                addUnread(name);
            }
        }
        UnparsedFileComparer.changedNames(diff.before(), diff.after()).forEach(this::addUnread);
        UnparsedFileComparer.changedImports(diff.before(), diff.after()).forEach((name, model) -> {
            if (!LOOKS_AND_SOUND.matcher(name).matches()) {
                add(model + ", which " + name + " imports, changed, and aiprof does not read it.");
            }
        });
        UnparsedFileComparer.changedStaleBinaries(diff.before(), diff.after())
                .forEach(path -> add(path + " changed, and differs from its XML, which is what fights read."));
        UnparsedFileComparer.changedLevels(diff.before(), diff.after())
                .forEach(level ->
                        add(level + " is a whole level, of which only the kinds that aiprof reads were compared."));
        if (!UnparsedFileComparer.haveSameFiles(diff.before(), diff.after())) {
            Set<String> files = new HashSet<>();
            diff.notChecked().stream()
                    .filter(item -> files.add(item.origin().file().path()))
                    .forEach(item -> add(item.origin() + ": " + item.reason()));
        }
    }

    List<String> sentences() {
        return Stream.concat(
                        sentences.stream(),
                        fieldsByProfileAndReason.entrySet().stream()
                                .map(group -> group.getKey().get(0) + ": fights leave out "
                                        + EnglishWords.shortList(List.copyOf(group.getValue()), "and", MOST_NAMED)
                                        + " (" + group.getKey().get(1) + ")."))
                .toList();
    }

    private void addUnread(String name) {
        if (!LOOKS_AND_SOUND.matcher(name).matches()) {
            add(name + " changed, and no fight reads it.");
        }
    }

    private void addParts(ResourceDiff resource) {
        resource.changes().stream()
                .flatMap(change ->
                        ProfileKind.tagged(change.node().root().field().tag()).stream())
                .filter(PARTS_THAT_FIGHT::contains)
                .forEach(part -> leftOut(resource.entry().name(), "its " + part.noun(), "it can change who is hit"));
    }

    private void addAssetFields(ResourceDiff resource) {
        String name = resource.entry().name();
        ProfileKind kind = ProfileKind.ofResource(name).orElseThrow();
        resource.changes().stream()
                .flatMap(change -> ProfileValueChange.valuesOf(change.node()))
                .forEach(node -> new ProfileValueChange(kind, name, node, Set.of()).reportTo(this));
        resource.unmodelled().stream()
                .filter(section -> !section.startsWith("Appearance"))
                .forEach(section -> leftOut(name, section, "aiprof does not read it"));
    }
}
