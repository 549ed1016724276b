package aiprof.simulator.study.advice;

import aiprof.model.field.IntValue;
import aiprof.model.mechanics.fighter.DefaultProfiles;
import aiprof.model.mechanics.moves.AnimationLibrary;
import aiprof.model.profile.ProfileKind;
import aiprof.model.profile.melee.MeleeProfile;
import aiprof.model.profile.melee.Technique;
import aiprof.model.source.EnglishWords;
import aiprof.model.source.SourceRange;
import aiprof.model.workspace.names.CatalogEntry;
import aiprof.model.workspace.names.ProfileCatalog;
import aiprof.simulator.run.result.FighterStatistics;
import aiprof.simulator.run.result.TechniqueStatistics;
import aiprof.simulator.run.result.UnusedTechniques;
import aiprof.simulator.setup.Fighter;
import aiprof.simulator.setup.FighterProfile;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.OptionalInt;
import java.util.stream.IntStream;

/** Reads from the results of duels what keeps a fighter from a technique. */
public final class TechniqueVerdictFinder {
    private TechniqueVerdictFinder() {}

    /** Each fighter's techniques that were never chosen, grouped by the reason. */
    public static List<UnusedTechniques> unused(List<Fighter> fighters, List<FighterStatistics> results) {
        List<UnusedTechniques> unused = new ArrayList<>();
        for (int index = 0; index < fighters.size(); index++) {
            Fighter fighter = fighters.get(index);
            FighterStatistics result = results.get(index);
            AnimationLibrary library = fighter.animations();
            List<Technique> techniques =
                    fighter.melee().map(MeleeProfile::techniques).orElse(List.of());
            Map<String, List<String>> byReason = new LinkedHashMap<>();
            for (int each = 0; each < result.techniques().size(); each++) {
                TechniqueStatistics tally = result.techniques().get(each);
                if (tally.chosen() == 0) {
                    String reason = new TechniqueBlockerFinder(fighter, library, result, techniques.get(each), tally)
                            .first()
                            .message();
                    byReason.computeIfAbsent(reason, first -> new ArrayList<>()).add(tally.name());
                }
            }
            for (Map.Entry<String, List<String>> group : byReason.entrySet()) {
                unused.add(new UnusedTechniques(index, group.getValue(), group.getKey()));
            }
        }
        return unused;
    }

    /** One for each of its techniques of that name; with none, one for a profile that has it, if any does. */
    public static List<TechniqueVerdict> of(String name, Fighter fighter, FighterStatistics result) {
        List<Technique> techniques =
                fighter.melee().map(MeleeProfile::techniques).orElse(List.of());
        List<TechniqueVerdict> answers = IntStream.range(0, techniques.size())
                .filter(i -> isCalled(techniques.get(i), name))
                .mapToObj(i -> new TechniqueBlockerFinder(
                                fighter,
                                fighter.animations(),
                                result,
                                techniques.get(i),
                                result.techniques().get(i))
                        .first())
                .toList();
        return answers.isEmpty() ? elsewhere(name, fighter).stream().toList() : answers;
    }

    /** Finds the technique in a profile that the fighter does not use, preferring one with the id it asks for. */
    private static Optional<TechniqueVerdict> elsewhere(String name, Fighter fighter) {
        boolean placed = !DefaultProfiles.supplied(fighter.spawn().profileIds().meleeId());
        FighterProfile asker =
                fighter.piece(placed ? ProfileKind.CHAR : ProfileKind.ONCC).orElseThrow();
        IntValue wanted = placed
                ? fighter.spawn().profileIds().meleeId()
                : fighter.characterClass().ai().meleeId();
        Optional<CatalogEntry> holder = ProfileCatalog.of(asker.workspace(), List.of(ProfileKind.MELE)).all().stream()
                .filter(catalogEntry -> ((MeleeProfile) catalogEntry.instance().profile())
                        .techniques().stream().anyMatch(technique -> isCalled(technique, name)))
                .min(Comparator.comparing(catalogEntry -> !catalogEntry.number().equals(OptionalInt.of(wanted.get()))));
        return holder.map(catalogEntry -> {
            String where = "It is in the melee profile " + EnglishWords.quote(catalogEntry.name()) + " in "
                    + catalogEntry.entry().input().path();
            MeleeProfile profile = (MeleeProfile) catalogEntry.instance().profile();
            int id = catalogEntry.number().orElse(wanted.get());
            boolean reachable = asker.scope()
                    .meleeProfile(id)
                    .found()
                    .filter(found -> found.equals(profile))
                    .isPresent();
            if (reachable) {
                String own = fighter.melee()
                        .map(melee -> "uses " + EnglishWords.quote(melee.displayName()))
                        .orElse("has none");
                return new TechniqueVerdict(
                        name,
                        "other-melee-id",
                        where + ", but this fighter " + own + ".",
                        false,
                        wanted.sourceRange(),
                        Optional.empty(),
                        Optional.of(new TechniqueVerdict.Elsewhere(
                                asker.workspace(),
                                profile,
                                "Set MeleeId to " + id + ". To try it, add ,melee=" + id + " to the fighter.")));
            }
            SourceRange list = asker.scope().objects(MeleeProfile.class).stream()
                    .min(Comparator.comparing(other -> !other.meleeId().is(id)))
                    .map(MeleeProfile::sourceRange)
                    .orElse(wanted.sourceRange());
            return new TechniqueVerdict(
                    name,
                    "hidden-profile",
                    where + ", which this fighter never gets: the game looks only in "
                            + list.file().path() + ", and takes the first profile with the id.",
                    false,
                    list,
                    Optional.empty(),
                    Optional.of(
                            new TechniqueVerdict.Elsewhere(
                                    asker.workspace(),
                                    profile,
                                    "Put the profile into that list, under an id that no other has, and give the fighter that MeleeId.")));
        });
    }

    public static boolean isCalled(Technique technique, String name) {
        return technique.name().toString().strip().equalsIgnoreCase(name.strip());
    }
}
