package aiprof.validators.rules.references;

import aiprof.model.bind.Profile;
import aiprof.model.profile.Kind;
import aiprof.model.profile.combat.CombatProfile;
import aiprof.model.profile.melee.MeleeProfile;
import aiprof.model.profile.spawn.ProfileIds;
import aiprof.model.retail.Retail;
import aiprof.model.source.Words;
import aiprof.model.value.IntValue;
import aiprof.model.workspace.Lookup;
import aiprof.model.workspace.Scope;
import aiprof.model.workspace.Workspace;
import aiprof.validators.facts.Loadout;
import aiprof.validators.rule.Draft;
import aiprof.validators.rule.Reporter;
import aiprof.validators.rule.Rule;
import java.util.List;
import java.util.Optional;
import java.util.OptionalInt;
import java.util.function.Function;

/** A character's combat or melee id that no profile has. */
public final class MissingProfile implements Rule {
    private static final int MOST_IDS_SHOWN = 8;

    @Override
    public String id() {
        return "missing-profile";
    }

    @Override
    public void check(Workspace workspace, Reporter reporter) {
        for (Loadout loadout : Loadout.all(workspace)) {
            ProfileIds ids = loadout.spawn().profileIds();
            Scope scope = workspace.scopeOf(loadout.spawn());
            if (loadout.combat().isAbsent()) {
                Draft draft = reporter.error(
                        ids.combatId(),
                        "No combat profile has id %s. The game gives %s a built-in one that holds and fires, not its class's.",
                        ids.combatId(),
                        loadout.spawn());
                advise(
                        draft,
                        workspace.scope().combatProfile(ids.combatId().get()),
                        scope.objects(CombatProfile.class),
                        CombatProfile::id);
            } else if (isUnsupplied(ids.combatId(), loadout.combat())) {
                notSupplied(
                        ids.combatId(),
                        Kind.CMBT,
                        Retail.combatProfile(ids.combatId().get()),
                        "It may be the game's",
                        reporter);
            }
            if (ids.meleeId().is(Loadout.NO_MELEE)) {
                continue;
            }
            if (loadout.melee().isAbsent()) {
                Draft draft = reporter.error(
                        ids.meleeId(),
                        "No melee profile has id %s, so %s cannot fight hand to hand.",
                        ids.meleeId(),
                        loadout.spawn());
                advise(
                        draft,
                        workspace.scope().meleeProfile(ids.meleeId().get()),
                        scope.objects(MeleeProfile.class),
                        MeleeProfile::id);
            } else if (isUnsupplied(ids.meleeId(), loadout.melee())) {
                notSupplied(
                        ids.meleeId(),
                        Kind.MELE,
                        Retail.meleeProfile(ids.meleeId().get()),
                        "Retail has none with that id, so another package must add it",
                        reporter);
            }
        }
    }

    private static boolean isUnsupplied(IntValue id, Lookup<?> lookup) {
        return id.isKnown() && lookup.outcome() == Lookup.Outcome.UNKNOWN;
    }

    private static <T extends Profile> void advise(
            Draft draft, Lookup<T> global, List<T> inForce, Function<T, OptionalInt> idOf) {
        List<String> ids = inForce.stream()
                .flatMap(
                        profile -> idOf.apply(profile).stream().mapToObj(id -> id + " (" + profile.displayName() + ")"))
                .toList();
        draft.help(
                ids.isEmpty()
                        ? "Add a profile with that id."
                        : "Add a profile with that id, or use " + Words.shortList(ids, "or", MOST_IDS_SHOWN) + ".");
        global.found()
                .ifPresent(hidden -> draft.alsoAt(hidden, "this level cannot see this profile")
                        .help("A level's own list replaces the global one completely. Copy %s into it.", hidden));
    }

    private static void notSupplied(
            IntValue id, Kind kind, Optional<String> retailName, String otherwise, Reporter reporter) {
        String known =
                retailName.map(name -> "In retail it is " + Words.quote(name)).orElse(otherwise);
        reporter.notChecked(id, "The mod has no %s with id %s. %s. Give --base to check it.", kind.noun(), id, known);
    }
}
