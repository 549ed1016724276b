package aiprof.validators.rules.values;

import aiprof.model.field.EnumValue;
import aiprof.model.mechanics.fighter.CharacterWithProfiles;
import aiprof.model.profile.combat.CombatProfile;
import aiprof.model.profile.game.CombatBehavior;
import aiprof.model.profile.game.MeleeOverride;
import aiprof.model.profile.game.PursuitMode;
import aiprof.model.profile.spawn.PursuitSettings;
import aiprof.model.workspace.Workspace;
import aiprof.validators.rule.FindingCollector;
import aiprof.validators.rule.Rule;
import java.util.List;

/** Reports options that OniSplit accepts, but that have no behaviour of their own in the game. */
public final class PlaceholderOption implements Rule {
    @Override
    public void check(Workspace workspace, FindingCollector collector) {
        for (CombatProfile profile : workspace.profiles(CombatProfile.class)) {
            for (EnumValue<CombatBehavior> slot : profile.behaviors().slots()) {
                if (slot.is(CombatBehavior.None)) {
                    collector
                            .warning(
                                    slot,
                                    "%s is None, which is no behaviour. The game logs an error and uses HoldAndFire.",
                                    slot.tag())
                            .help("Write HoldAndFire, or Stare for an AI that only watches.")
                            .unsafeFix(slot, "HoldAndFire");
                }
            }
            EnumValue<MeleeOverride> override = profile.combat().meleeOverride();
            if (override.is(MeleeOverride.Cancelled)) {
                collector
                        .warning(
                                override,
                                "MeleeOverride Cancelled never applies. It acts as None, except that it leaves a weapon's switcher flags working.")
                        .help("Write None, or IfPunched, ShortRange, MediumRange or AlwaysMelee.");
            }
        }
        for (CharacterWithProfiles loadout : CharacterWithProfiles.all(workspace)) {
            PursuitSettings pursuit = loadout.spawn().pursuit();
            for (EnumValue<PursuitMode> mode :
                    List.of(pursuit.strongUnseen(), pursuit.weakUnseen(), pursuit.strongSeen(), pursuit.weakSeen())) {
                if (mode.is(PursuitMode.Move) || mode.is(PursuitMode.Hunt)) {
                    collector
                            .warning(
                                    mode,
                                    "The pursuit mode %s was never implemented. The AI stands still, as with Wait.",
                                    mode)
                            .help("Write Look to make it turn and search, or Wait.")
                            .oncePerFile();
                }
            }
        }
    }
}
