package aiprof.simulator.study.balance;

import aiprof.model.authoring.diff.FieldTreeDiffer;
import aiprof.model.authoring.diff.ModDiff;
import aiprof.model.mechanics.fighter.DefaultProfiles;
import aiprof.model.profile.ProfileKind;
import aiprof.model.profile.game.Team;
import aiprof.model.source.EnglishWords;
import aiprof.model.source.UsageException;
import aiprof.model.workspace.WorkspaceEntry;
import aiprof.model.workspace.names.CatalogEntry;
import aiprof.simulator.setup.FieldRelevance;
import aiprof.simulator.setup.Fighter;
import aiprof.simulator.setup.FighterEquivalence;
import aiprof.simulator.setup.FighterResolver;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.EnumSet;
import java.util.HashMap;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.function.Function;
import java.util.function.Supplier;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/**
 * Finds the fighters that a change to any of their profiles, animations or particles affects: first the characters,
 * then each changed profile that no character uses.
 */
final class ChangedFighterFinder {
    private static final int MOST_NAMED = 3;

    private final ModDiff diff;
    private final Fighter driver;
    private final Set<String> changedAssets;
    private final Set<WorkspaceEntry> changedFiles;
    private final FighterAssetFinder assets = new FighterAssetFinder();
    private final FighterEquivalence equivalence = new FighterEquivalence(field -> !field.isInert());
    private final UnmeasuredChangeCollector unmeasured = new UnmeasuredChangeCollector();
    private final List<DecisiveBalanceChange> decisive = new ArrayList<>();
    private final Map<Object, List<ChangedFighter>> alike = new LinkedHashMap<>();
    private final Map<Object, List<ProfileValueChange>> editsByPair = new HashMap<>();
    private final Set<CatalogEntry> used = new HashSet<>();
    private final Set<String> reached = new HashSet<>();

    ChangedFighterFinder(ModDiff diff, Fighter driver) {
        this.diff = diff;
        this.driver = driver;
        changedAssets = diff.resources().stream()
                .filter(UnmeasuredChangeCollector::isAsset)
                .map(resource -> resource.entry().name())
                .collect(Collectors.toSet());
        changedFiles = diff.resources().stream()
                .flatMap(resource -> Stream.concat(resource.before().stream(), resource.after().stream()))
                .collect(Collectors.toSet());
    }

    BalanceChanges find() {
        if (!diff.resources().isEmpty()) {
            ProfilePairing characters = ProfilePairing.of(diff, ProfileKind.CHAR);
            FighterRoleResolver players = new FighterRoleResolver(characters.before(), driver);
            for (ProfileKind kind : DefaultProfiles.KINDS) {
                visit(kind == ProfileKind.CHAR ? characters : ProfilePairing.of(diff, kind), players);
            }
        }
        unmeasured.addResources(diff, reached);
        return new BalanceChanges(
                alike.values().stream()
                        .map(group -> ChangedFighter.firstOf(group, group.get(0).enemies()))
                        .toList(),
                List.copyOf(decisive),
                unmeasured.sentences());
    }

    private void visit(ProfilePairing pairing, FighterRoleResolver players) {
        for (CatalogEntry subject : pairing.after()) {
            CatalogEntry old = pairing.oldOf().get(subject);
            if (old == null) {
                noteUnpaired(subject, "is new");
            } else if (subject.kind() == ProfileKind.CHAR || (!used.contains(subject) && mayHaveChanged(subject))) {
                compare(old, subject, players);
            }
        }
        pairing.removed().forEach(old -> noteUnpaired(old, "is gone"));
    }

    private boolean mayHaveChanged(CatalogEntry profile) {
        return !profile.entry().isBase()
                || changedFiles.contains(profile.entry())
                || (!reached.containsAll(changedAssets) && !profile.kind().isObject());
    }

    /** A part that a compared character gains or loses is measured with that character. */
    private void noteUnpaired(CatalogEntry profile, String event) {
        if (!used.contains(profile) && changedFiles.contains(profile.entry())) {
            unmeasured.add(label(profile) + " " + event + ", so there is nothing to compare it with.");
        }
    }

    private void compare(CatalogEntry old, CatalogEntry subject, FighterRoleResolver players) {
        FighterRole role = players.roleOf(old);
        try {
            Fighter before = FighterResolver.of(subject.name(), diff.before(), old);
            Fighter after = FighterResolver.of(subject.name(), diff.after(), subject);
            Team player = players.teamBeside(old);
            if (subject.kind() == ProfileKind.CHAR) {
                decisive.addAll(DecisiveBalanceChange.of(subject.name(), role, before.spawn(), after.spawn(), player));
            }
            if (role == FighterRole.PLAYER) {
                compare(
                        players.played(before),
                        players.played(after),
                        role,
                        false,
                        () -> enemies(players.enemiesOf(old)));
            } else {
                compare(
                        before,
                        after,
                        role,
                        DecisiveBalanceChange.changesSides(before.spawn(), after.spawn(), player),
                        List::of);
            }
        } catch (UsageException cannotFight) {
            if (mayBeAffected(old, subject)) {
                unmeasured.add(label(subject) + " was not fought. " + cannotFight.getMessage());
            }
        }
    }

    /** For a fighter that cannot be put together. The game's own are among those over an index without values. */
    private boolean mayBeAffected(CatalogEntry old, CatalogEntry subject) {
        if (subject.entry().isBase() && diff.after().lacksBaseValues()) {
            return false;
        }
        return !FieldTreeDiffer.of(old.instance().node(), subject.instance().node())
                        .isEmpty()
                || diff.resources().stream()
                        .anyMatch(resource -> resource.entry()
                                .resource()
                                .first(subject.kind())
                                .isEmpty());
    }

    private void compare(
            Fighter before, Fighter after, FighterRole role, boolean changedSides, Supplier<List<Fighter>> enemies) {
        Stream.of(before, after)
                .flatMap(fighter -> fighter.pieces().values().stream())
                .forEach(piece -> piece.source().ifPresent(used::add));
        List<ProfileValueChange> edits = edits(before, after);
        List<String> ownAssets = changedAssets.stream()
                .filter(name -> assets.readBy(before).contains(name)
                        || assets.readBy(after).contains(name))
                .toList();
        if (edits.isEmpty()
                && ownAssets.isEmpty()
                && before.scripted().effects().equals(after.scripted().effects())
                && before.pieces().keySet().equals(after.pieces().keySet())) {
            return;
        }
        reached.addAll(ownAssets);
        edits.stream()
                .filter(edit -> !(changedSides && edit.node().path().equals("Team")))
                .forEach(edit -> edit.reportTo(unmeasured));
        if (!ownAssets.isEmpty()
                || edits.stream().anyMatch(edit -> !edit.relevance().isInert())) {
            noteStandIns(before, after, edits);
        }
        edits.forEach(edit -> edit.whyUntested(after, role)
                .ifPresent(
                        reason -> unmeasured.leftOut(edit.profile(), edit.node().path(), reason)));
        Set<BalanceScenario> scenarios = EnumSet.of(BalanceScenario.DUEL);
        if (role != FighterRole.PLAYER) {
            edits.forEach(edit -> scenarios.addAll(edit.scenarios()));
        }
        List<ChangedFighter> group = alike.computeIfAbsent(
                List.of(role, equivalence.keyOf(before), equivalence.keyOf(after)), unused -> new ArrayList<>());
        group.add(new ChangedFighter(
                before, after, role, List.of(), scenarios, group.isEmpty() ? enemies.get() : List.of()));
    }

    private List<ProfileValueChange> edits(Fighter before, Fighter after) {
        List<ProfileValueChange> edits = new ArrayList<>();
        after.pieces()
                .forEach((kind, now) -> before.piece(kind)
                        .filter(old -> !(old.isBuiltIn() && now.isBuiltIn()))
                        .ifPresent(old -> edits.addAll(editsByPair.computeIfAbsent(
                                List.of(kind, old.source(), now.source()),
                                unused -> ProfileValueChange.between(old, now)))));
        return edits;
    }

    /** A fight in which a default replaces what the files name is not the game's fight. */
    private void noteStandIns(Fighter before, Fighter after, List<ProfileValueChange> edits) {
        boolean needsItsParts = after.subject() == ProfileKind.CHAR
                || after.subject() == ProfileKind.PARTNER
                || edits.stream().anyMatch(edit -> edit.relevance().need() == FieldRelevance.Need.CHOOSES);
        Set<ProfileKind> own = after.subject() == ProfileKind.PARTNER
                ? EnumSet.of(ProfileKind.ONCC, ProfileKind.ONWC)
                : EnumSet.of(ProfileKind.ONCC, ProfileKind.ONWC, ProfileKind.CMBT, ProfileKind.MELE);
        List<String> missing = Stream.of(
                        Stream.of(before, after)
                                .flatMap(fighter -> fighter.pieces().values().stream())
                                .filter(piece -> needsItsParts && piece.isBuiltIn() && own.contains(piece.kind()))
                                .map(piece -> "its " + piece.kind().noun()),
                        assets.missingOnlyFrom(before, after, diff.before()).stream(),
                        assets.missingOnlyFrom(after, before, diff.after()).stream())
                .flatMap(Function.identity())
                .distinct()
                .toList();
        if (!missing.isEmpty()) {
            unmeasured.add(after.name() + " fought with stand-ins, because the files lack "
                    + EnglishWords.shortList(missing, "and", MOST_NAMED) + ". Give the game with --base.");
        }
    }

    /** The weakest, the middle and the strongest by health, of those that can be fought. */
    private List<Fighter> enemies(List<CatalogEntry> characters) {
        List<Fighter> enemies = characters.stream()
                .map(character -> FighterResolver.of(character.name(), diff.before(), character))
                .sorted(Comparator.comparingLong(
                        enemy -> (long) enemy.characterClass().health().get()
                                + enemy.spawn().additionalHealth().get()))
                .toList();
        return IntStream.of(0, enemies.size() / 2, enemies.size() - 1)
                .filter(place -> !enemies.isEmpty())
                .distinct()
                .mapToObj(enemies::get)
                .toList();
    }

    private static String label(CatalogEntry profile) {
        int level = profile.entry().level();
        return profile.kind() + " " + profile.name() + (level > 0 ? " (level " + level + ")" : "");
    }
}
