package aiprof.validators.rules.values;

import aiprof.model.game.TechniqueFlag;
import aiprof.model.profile.combat.CombatProfile;
import aiprof.model.profile.melee.Branch;
import aiprof.model.profile.melee.Dodge;
import aiprof.model.profile.melee.MeleeProfile;
import aiprof.model.profile.weapon.Weapon;
import aiprof.model.value.FlagsValue;
import aiprof.model.workspace.Workspace;
import aiprof.validators.facts.Flaw;
import aiprof.validators.facts.Originals;
import aiprof.validators.facts.Plan;
import aiprof.validators.rule.Reporter;
import aiprof.validators.rule.Rule;
import java.util.List;

/** Reports a setting that has no effect because of other settings. */
public final class IgnoredSetting implements Rule {

    @Override
    public String id() {
        return "ignored-setting";
    }

    @Override
    public void check(Workspace workspace, Reporter reporter) {
        Mentions mentions = new Mentions(new Originals(workspace), reporter);
        workspace.profiles(Weapon.class).forEach(weapon -> IdleGunSettings.check(weapon, mentions));
        workspace.profiles(CombatProfile.class).forEach(profile -> IdleGunSettings.check(profile, mentions));
        for (MeleeProfile profile : workspace.profiles(MeleeProfile.class)) {
            List<Plan> plans = Plan.of(profile, workspace.scopeOf(profile));
            checkDodge(profile, plans, mentions);
            for (Plan plan : plans) {
                checkFlags(plan, mentions);
            }
        }
    }

    private static void checkDodge(MeleeProfile profile, List<Plan> plans, Mentions mentions) {
        Dodge dodge = profile.dodge();
        boolean evades =
                plans.stream().anyMatch(plan -> plan.branch() == Branch.EVADE && plan.flaw() != Flaw.SWITCHED_OFF);
        if (evades && dodge.base().is(0) && dodge.extra().is(0)) {
            mentions.idle(
                    dodge.base(),
                    "With Base and Extra at 0 the AI never dodges, so its Evades are never used.",
                    "Raise Base, or delete the evades.",
                    dodge.extra());
        } else if (!evades
                && profile.node().child(Branch.EVADE.tag()).isPresent()
                && dodge.base().orNaN() + dodge.extra().orNaN() > 0) {
            mentions.idle(
                    dodge.base(),
                    "The chance of dodging does nothing without a usable technique in Evades. The AI always takes guard.",
                    "Add a technique with one Evade move.",
                    dodge.extra());
        }
    }

    private static void checkFlags(Plan plan, Mentions mentions) {
        FlagsValue<TechniqueFlag> flags = plan.technique().flags();
        if (flags.has(TechniqueFlag.Fearless)) {
            mentions.reporter()
                    .note(
                            flags,
                            "Fearless does nothing. It was meant to ignore danger zones, but the game tests the wrong bit.")
                    .help("Delete the flag.");
        }
        if (plan.flaw() != Flaw.NONE) {
            return;
        }
        if (flags.has(TechniqueFlag.GenerousDir) && plan.check().direction().isEmpty()) {
            mentions.idle(
                    flags,
                    "GenerousDir does nothing in a technique whose moves have no direction.",
                    "Delete the flag.");
        }
        if (flags.has(TechniqueFlag.Interruptible) && plan.attackCount() < 2) {
            mentions.idle(
                    flags,
                    "Interruptible only tests the later attacks of a combo, so it does nothing with fewer than two.",
                    "Delete the flag.");
        }
    }
}
