package aiprof.validators.rules.references;

import aiprof.model.field.IntValue;
import aiprof.model.field.Profile;
import aiprof.model.mechanics.fighter.CharacterLoadout;
import aiprof.model.profile.ProfileKind;
import aiprof.model.profile.combat.CombatProfile;
import aiprof.model.profile.game.RetailNames;
import aiprof.model.profile.melee.MeleeProfile;
import aiprof.model.profile.spawn.BehaviorProfileIds;
import aiprof.model.profile.spawn.CharacterSpawn;
import aiprof.model.source.EnglishWords;
import aiprof.model.workspace.LookupResult;
import aiprof.model.workspace.Workspace;
import aiprof.validators.rule.FindingBuilder;
import aiprof.validators.rule.FindingCollector;
import aiprof.validators.rule.Rule;
import java.util.List;
import java.util.Optional;
import java.util.OptionalInt;
import java.util.function.Function;
import java.util.function.IntFunction;

/** A character's combat or melee id that no profile has. */
public final class MissingProfile implements Rule {
    private static final int MOST_IDS_SHOWN = 5;
    private static final Listing<CombatProfile> COMBAT =
            new Listing<>(CombatProfile.class, CombatProfile::id, RetailNames::combatProfile, "It may be the game's");
    private static final Listing<MeleeProfile> MELEE = new Listing<>(
            MeleeProfile.class,
            MeleeProfile::id,
            RetailNames::meleeProfile,
            "Retail has none with that id, so another package must add it");

    @Override
    public String id() {
        return "missing-profile";
    }

    @Override
    public void check(Workspace workspace, FindingCollector findingCollector) {
        for (CharacterLoadout loadout : CharacterLoadout.all(workspace)) {
            CharacterSpawn spawn = loadout.spawn();
            BehaviorProfileIds ids = spawn.profileIds();
            if (COMBAT.isMissing(ids.combatId(), loadout.combat(), findingCollector)) {
                COMBAT.advise(
                        findingCollector.error(
                                ids.combatId(),
                                "No combat profile has id %s. The game gives %s a built-in one that holds and fires, not its class's.",
                                ids.combatId(),
                                spawn),
                        ids.combatId(),
                        workspace);
            }
            if (!ids.meleeId().is(CharacterLoadout.NO_MELEE)
                    && MELEE.isMissing(ids.meleeId(), loadout.melee(), findingCollector)) {
                MELEE.advise(
                        findingCollector.error(
                                ids.meleeId(),
                                "No melee profile has id %s, so %s cannot fight hand to hand.",
                                ids.meleeId(),
                                spawn),
                        ids.meleeId(),
                        workspace);
            }
        }
    }

    /**
     * The list of combat profiles or the list of melee profiles.
     *
     * @param ifNotRetail what follows from an id that is not a known retail one
     */
    private record Listing<T extends Profile>(
            Class<T> model,
            Function<T, OptionalInt> idOf,
            IntFunction<Optional<String>> retailName,
            String ifNotRetail) {
        /** An id that may be in data that was not supplied is listed as not checked. */
        boolean isMissing(IntValue id, LookupResult<T> lookup, FindingCollector findingCollector) {
            if (id.isKnown() && lookup.outcome() == LookupResult.Outcome.UNKNOWN) {
                String known = retailName
                        .apply(id.get())
                        .map(name -> "In retail it is " + EnglishWords.quote(name))
                        .orElse(ifNotRetail);
                findingCollector.notChecked(
                        id,
                        "The mod has no %s with id %s. %s. Give --base to check it.",
                        ProfileKind.of(model).noun(),
                        id,
                        known);
            }
            return lookup.isAbsent();
        }

        void advise(FindingBuilder findingBuilder, IntValue id, Workspace workspace) {
            Optional<T> hidden = workspace.scope().objects(model).stream()
                    .filter(profile -> idOf.apply(profile).equals(OptionalInt.of(id.get())))
                    .findFirst();
            Optional<String> retail = workspace.hasBase() ? Optional.empty() : retailName.apply(id.get());
            List<String> ids = workspace.scopeOf(id).objects(model).stream()
                    .flatMap(profile ->
                            idOf.apply(profile).stream().mapToObj(own -> own + " (" + profile.displayName() + ")"))
                    .limit(MOST_IDS_SHOWN)
                    .toList();
            String choices = ids.isEmpty() ? "." : ", or use an id such as " + EnglishWords.list(ids, "or") + ".";
            if (hidden.isPresent()) {
                findingBuilder
                        .alsoAt(hidden.get(), "this level cannot see this profile")
                        .help(
                                "A level's own list replaces the global one completely. Copy %s into it%s",
                                hidden.get(), choices);
            } else if (retail.isPresent()) {
                findingBuilder.help(
                        "That is retail's %s, but the mod's list replaces retail's completely. Copy it in%s",
                        EnglishWords.quote(retail.get()), choices);
            } else {
                findingBuilder.help("Add a profile with that id%s", choices);
            }
        }
    }
}
