package aiprof.simulator.insight;

import aiprof.model.catalog.Catalog;
import aiprof.model.catalog.Listed;
import aiprof.model.defaults.Defaults;
import aiprof.model.profile.Kind;
import aiprof.model.profile.melee.MeleeProfile;
import aiprof.model.profile.melee.Technique;
import aiprof.model.source.Origin;
import aiprof.model.source.Spelling;
import aiprof.model.source.UsageException;
import aiprof.model.source.Words;
import aiprof.model.value.IntValue;
import aiprof.simulator.result.DuelResult;
import aiprof.simulator.result.FighterResult;
import aiprof.simulator.result.TechniqueResult;
import aiprof.simulator.roster.Fighter;
import aiprof.simulator.roster.Piece;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.Optional;
import java.util.OptionalInt;
import java.util.stream.IntStream;

/** Answers "why is this technique never used?" for each fighter of a duel. */
public final class Why {
    private static final int MOST_CHOICES = 30;

    private Why() {}

    /** The fighters are in the same order as in the result. Identical fighters get one answer. */
    public static List<Answer> explain(String name, List<Fighter> fighters, DuelResult result) {
        List<Answer> answers = new ArrayList<>();
        for (int i = 0; i < fighters.size(); i++) {
            FighterResult own = result.fighters().get(i);
            if (i == 0
                    || !fighters.get(i).equals(fighters.get(i - 1))
                    || !own.side().equals(result.fighters().get(i - 1).side())) {
                answers.addAll(explain(
                        name, fighters.get(i), own, result.side(own.side()).size() > 1));
            }
        }
        if (answers.isEmpty()) {
            List<String> names = result.fighters().stream()
                    .flatMap(fighter -> fighter.techniques().stream())
                    .map(TechniqueResult::name)
                    .distinct()
                    .toList();
            throw new UsageException("No melee profile has a technique called " + Words.quote(name) + "."
                    + Spelling.nearest(name, names)
                            .map(near -> " Did you mean " + Words.quote(near) + "?")
                            .orElse("")
                    + (names.isEmpty()
                            ? ""
                            : "\nThese fighters have " + Words.shortList(names, "and", MOST_CHOICES) + "."));
        }
        return answers;
    }

    private static List<Answer> explain(String name, Fighter fighter, FighterResult result, boolean hasAllies) {
        List<Technique> techniques =
                fighter.melee().map(MeleeProfile::techniques).orElse(List.of());
        List<Answer> answers = IntStream.range(0, techniques.size())
                .filter(i -> isCalled(techniques.get(i), name))
                .mapToObj(i -> new Obstacles(
                                fighter,
                                result,
                                techniques.get(i),
                                result.techniques().get(i))
                        .first(hasAllies))
                .toList();
        return answers.isEmpty()
                ? elsewhere(name, fighter, result.side()).stream().toList()
                : answers;
    }

    /** Finds the technique in a profile that the fighter does not use, preferring one with the id it asks for. */
    private static Optional<Answer> elsewhere(String name, Fighter fighter, String side) {
        boolean placed = !Defaults.supplied(fighter.spawn().profileIds().meleeId());
        Piece asker = fighter.piece(placed ? Kind.CHAR : Kind.ONCC).orElseThrow();
        IntValue wanted = placed
                ? fighter.spawn().profileIds().meleeId()
                : fighter.characterClass().ai().meleeId();
        Optional<Listed> holder = Catalog.of(asker.workspace(), List.of(Kind.MELE)).all().stream()
                .filter(listed -> ((MeleeProfile) listed.instance().profile())
                        .techniques().stream().anyMatch(technique -> isCalled(technique, name)))
                .min(Comparator.comparing(listed -> !listed.number().equals(OptionalInt.of(wanted.get()))));
        return holder.map(listed -> {
            String where = "It is in the melee profile " + Words.quote(listed.name()) + " in "
                    + listed.entry().input().path();
            int id = listed.number().orElse(wanted.get());
            boolean reachable = asker.scope()
                    .meleeProfile(id)
                    .found()
                    .filter(found -> found.equals(listed.instance().profile()))
                    .isPresent();
            if (reachable) {
                String own = fighter.melee()
                        .map(melee -> "uses " + Words.quote(melee.displayName()))
                        .orElse("has none");
                return new Answer(
                        fighter.name(),
                        side,
                        name,
                        "other-melee-id",
                        where + ", but this fighter " + own + ".",
                        "Set MeleeId to " + id + ", or copy the technique. To try it, add ,melee=" + id
                                + " to the fighter.",
                        false,
                        wanted.origin());
            }
            Origin list = asker.scope().objects(MeleeProfile.class).stream()
                    .min(Comparator.comparing(other -> !other.meleeId().is(id)))
                    .map(MeleeProfile::origin)
                    .orElse(wanted.origin());
            return new Answer(
                    fighter.name(),
                    side,
                    name,
                    "hidden-profile",
                    where + ", which this fighter never gets: the game looks only in "
                            + list.file().path() + ", and takes the first profile with the id.",
                    "Put the profile into that list, under an id that no other has.",
                    false,
                    list);
        });
    }

    private static boolean isCalled(Technique technique, String name) {
        return technique.name().toString().strip().equalsIgnoreCase(name.strip());
    }
}
