package aiprof.validators.rules.values;

import aiprof.model.field.FlagsValue;
import aiprof.model.profile.combat.CombatProfile;
import aiprof.model.profile.game.TechniqueFlag;
import aiprof.model.profile.melee.DodgeChance;
import aiprof.model.profile.melee.MeleeProfile;
import aiprof.model.profile.melee.TechniqueBranch;
import aiprof.model.profile.weapon.WeaponClass;
import aiprof.model.workspace.Workspace;
import aiprof.validators.rule.FindingCollector;
import aiprof.validators.rule.Rule;
import aiprof.validators.rule.facts.AnalysedTechnique;
import aiprof.validators.rule.facts.BaseGameValueFinder;
import aiprof.validators.rule.facts.TechniqueFlaw;
import java.util.List;

/** Reports a setting that has no effect because of other settings. */
public final class IgnoredSetting implements Rule {
    @Override
    public void check(Workspace workspace, FindingCollector collector) {
        IneffectiveSettingReporter notes =
                new IneffectiveSettingReporter(new BaseGameValueFinder(workspace), collector);
        workspace.profiles(WeaponClass.class).forEach(weapon -> IneffectiveGunSettingFinder.check(weapon, notes));
        workspace.profiles(CombatProfile.class).forEach(profile -> IneffectiveGunSettingFinder.check(profile, notes));
        for (MeleeProfile profile : workspace.profiles(MeleeProfile.class)) {
            List<AnalysedTechnique> techniques = AnalysedTechnique.of(profile, workspace.scopeOf(profile));
            checkDodge(profile, techniques, notes);
            for (AnalysedTechnique technique : techniques) {
                checkFlags(technique, notes);
            }
        }
    }

    private static void checkDodge(
            MeleeProfile profile, List<AnalysedTechnique> techniques, IneffectiveSettingReporter notes) {
        DodgeChance dodge = profile.dodge();
        boolean evades = techniques.stream()
                .anyMatch(technique ->
                        technique.branch() == TechniqueBranch.EVADE && technique.flaw() != TechniqueFlaw.SWITCHED_OFF);
        if (evades && dodge.base().is(0) && dodge.extra().is(0)) {
            notes.idle(
                    dodge.base(),
                    "With Base and Extra at 0 the AI never dodges, so its Evades are never used.",
                    "Raise Base, or delete the evades.",
                    dodge.extra());
        } else if (!evades
                && profile.node().child(TechniqueBranch.EVADE.tag()).isPresent()
                && dodge.base().orNaN() + dodge.extra().orNaN() > 0) {
            notes.idle(
                    dodge.base(),
                    "The chance of dodging does nothing without a usable technique in Evades. The AI always takes guard.",
                    "Add a technique with one Evade move.",
                    dodge.extra());
        }
    }

    private static void checkFlags(AnalysedTechnique technique, IneffectiveSettingReporter notes) {
        FlagsValue<TechniqueFlag> flags = technique.technique().flags();
        if (flags.has(TechniqueFlag.Fearless)) {
            notes.reporter()
                    .note(
                            flags,
                            "Fearless does nothing. It was meant to ignore danger zones, but the game tests the wrong bit.")
                    .help("Delete the flag.");
        }
        if (technique.flaw() != TechniqueFlaw.NONE) {
            return;
        }
        if (flags.has(TechniqueFlag.GenerousDir)
                && technique.check().direction().isEmpty()) {
            notes.idle(
                    flags,
                    "GenerousDir does nothing in a technique whose moves have no direction.",
                    "Delete the flag.");
        }
        if (flags.has(TechniqueFlag.Interruptible) && technique.attackCount() < 2) {
            notes.idle(
                    flags,
                    "Interruptible only tests the later attacks of a combo, so it does nothing with fewer than two.",
                    "Delete the flag.");
        }
    }
}
