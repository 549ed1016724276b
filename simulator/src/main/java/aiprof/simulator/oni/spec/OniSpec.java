package aiprof.simulator.oni.spec;

import aiprof.model.game.AiFlag;
import aiprof.model.game.AlertLevel;
import aiprof.model.game.SpawnFlag;
import aiprof.model.moves.AnimationLibrary;
import aiprof.model.profile.character.AiConstants;
import aiprof.model.profile.character.CharacterClass;
import aiprof.model.profile.character.Vision;
import aiprof.model.profile.combat.CombatProfile;
import aiprof.model.profile.spawn.Spawn;
import aiprof.simulator.assumed.Assumption;
import aiprof.simulator.assumed.Assumptions;
import aiprof.simulator.core.Difficulty;
import aiprof.simulator.core.Numbers;
import aiprof.simulator.dodge.DodgeSpec;
import aiprof.simulator.gun.Armour;
import aiprof.simulator.gun.Fields;
import aiprof.simulator.gun.Loadout;
import aiprof.simulator.gun.Timings;
import aiprof.simulator.gun.Training;
import aiprof.simulator.gun.WeaponSpec;
import aiprof.simulator.senses.SenseSpec;
import aiprof.simulator.senses.VisionField;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** Everything that the game's AI needs for one fighter, other than its body and its melee profile. */
public record OniSpec(
        SenseSpec senses,
        Training training,
        DodgeSpec dodge,
        CombatSpec combat,
        Habits habits,
        Duties duties,
        Loadout loadout,
        Timings timings) {
    /** Compiles complete profiles. Any value that is still unknown is taken as the zero that a file would hold. */
    public static OniSpec of(
            CharacterClass characterClass,
            CombatProfile combat,
            Spawn spawn,
            @Nullable WeaponSpec weapon,
            AnimationLibrary animations,
            Difficulty difficulty,
            Assumptions assumptions) {
        AiConstants ai = characterClass.ai();
        return new OniSpec(
                senses(ai, spawn),
                Training.of(ai, difficulty),
                dodge(ai),
                CombatSpec.of(combat),
                Habits.of(characterClass),
                Duties.of(spawn),
                new Loadout(
                        weapon,
                        Fields.count(spawn.ammoPercentage()),
                        Fields.count(spawn.inventory().ammo().use()),
                        Fields.count(spawn.inventory().energyCell().use()),
                        spawn.flags().has(SpawnFlag.InfiniteAmmo),
                        armour(characterClass, assumptions)),
                Timings.of(animations));
    }

    private static SenseSpec senses(AiConstants ai, Spawn spawn) {
        Vision vision = ai.vision();
        return new SenseSpec(
                new VisionField(
                        vision.centralDistance().or(0),
                        vision.peripheralDistance().or(0),
                        vision.verticalRange().or(0),
                        vision.centralRange().or(0),
                        vision.centralMax().or(0),
                        vision.peripheralRange().or(0),
                        vision.peripheralMax().or(0)),
                ai.earshotRadius().or(0),
                List.of(
                        0,
                        Fields.count(ai.hostileThreatWeakTimer()),
                        Fields.count(ai.hostileThreatStrongTimer()),
                        Fields.count(ai.hostileThreatDefiniteTimer())),
                List.of(
                        0,
                        Fields.count(ai.friendlyThreatWeakTimer()),
                        Fields.count(ai.friendlyThreatStrongTimer()),
                        Fields.count(ai.friendlyThreatDefiniteTimer()),
                        0),
                spawn.flags().has(SpawnFlag.Omniscient),
                !ai.flags().has(AiFlag.NoStartleAnim),
                spawn.alert().initial().or(AlertLevel.Lull),
                spawn.alert().minimal().or(AlertLevel.Lull));
    }

    private static DodgeSpec dodge(AiConstants ai) {
        if (!ai.flags().has(AiFlag.EnableMeleeFireDodge)) {
            return DodgeSpec.NEVER;
        }
        DodgeSpec.Style style = DodgeSpec.Style.UNLESS_FIRING;
        if (ai.flags().has(AiFlag.RunAwayDodge)) {
            style = DodgeSpec.Style.INSTEAD_OF_FIRING;
        } else if (ai.flags().has(AiFlag.ShootDodge)) {
            style = DodgeSpec.Style.WHILE_FIRING;
        }
        return new DodgeSpec(
                style,
                Fields.count(ai.dodgeReactFrames()),
                ai.dodgeTimeScale().or(0),
                ai.dodgeWeightScale().or(0));
    }

    private static Armour armour(CharacterClass characterClass, Assumptions assumptions) {
        double protection =
                Numbers.saturate(characterClass.bossShieldProtectAmount().or(0));
        return new Armour(
                characterClass.damageFactors().stream()
                        .map(factor -> (double) factor.or(0))
                        .toList(),
                protection > 0 && assumptions.isOn(Assumption.BOSS_SHIELD) ? protection : 0,
                false);
    }
}
