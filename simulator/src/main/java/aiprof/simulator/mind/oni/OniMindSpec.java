package aiprof.simulator.mind.oni;

import aiprof.model.mechanics.fighter.ScriptedCharacterChanges;
import aiprof.model.profile.character.AiConstants;
import aiprof.model.profile.character.CharacterClass;
import aiprof.model.profile.character.VisionConstants;
import aiprof.model.profile.combat.CombatProfile;
import aiprof.model.profile.game.AiFlag;
import aiprof.model.profile.game.AlertLevel;
import aiprof.model.profile.game.SpawnFlag;
import aiprof.model.profile.spawn.CharacterSpawn;
import aiprof.simulator.world.Difficulty;
import aiprof.simulator.world.SimMath;
import aiprof.simulator.world.assumption.Assumption;
import aiprof.simulator.world.assumption.Assumptions;
import aiprof.simulator.world.gun.AnimationDurations;
import aiprof.simulator.world.gun.GunLoadout;
import aiprof.simulator.world.gun.ProfileValueReader;
import aiprof.simulator.world.gun.ShootingSkills;
import aiprof.simulator.world.gun.WeaponSpec;
import aiprof.simulator.world.particle.WeaponResistance;
import aiprof.simulator.world.senses.AiPerceptionSpec;
import aiprof.simulator.world.senses.VisionField;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** Everything that the game's AI needs for one fighter, other than its body and its melee profile. */
public record OniMindSpec(
        AiPerceptionSpec senses,
        ShootingSkills training,
        GunfireDodgeSpec dodge,
        CompiledCombatProfile combat,
        CharacterClassBehaviorSpec habits,
        NonCombatSpec duties,
        GunLoadout loadout,
        AnimationDurations timings) {
    /** Compiles complete profiles. Any value that is still unknown is taken as the zero that a file would hold. */
    public static OniMindSpec of(
            CharacterClass characterClass,
            CombatProfile combat,
            CharacterSpawn spawn,
            ScriptedCharacterChanges scripted,
            @Nullable WeaponSpec weapon,
            AnimationDurations timings,
            Difficulty difficulty,
            Assumptions assumptions) {
        AiConstants ai = characterClass.ai();
        return new OniMindSpec(
                senses(ai, spawn, scripted),
                ShootingSkills.of(ai, difficulty),
                dodge(ai),
                CompiledCombatProfile.of(combat),
                CharacterClassBehaviorSpec.of(characterClass),
                NonCombatSpec.of(spawn),
                new GunLoadout(
                        weapon,
                        ProfileValueReader.count(spawn.ammoPercentage()),
                        ProfileValueReader.count(spawn.inventory().ammo().use()),
                        ProfileValueReader.count(spawn.inventory().energyCell().use()),
                        spawn.flags().has(SpawnFlag.InfiniteAmmo),
                        armour(characterClass, scripted, assumptions)),
                timings);
    }

    private static AiPerceptionSpec senses(AiConstants ai, CharacterSpawn spawn, ScriptedCharacterChanges scripted) {
        VisionConstants vision = ai.vision();
        return new AiPerceptionSpec(
                new VisionField(
                        scripted.turnsOn(ScriptedCharacterChanges.Aspect.BLIND)
                                ? 0
                                : vision.centralDistance().or(0),
                        vision.peripheralDistance().or(0),
                        vision.verticalRange().or(0),
                        vision.centralRange().or(0),
                        vision.centralMax().or(0),
                        vision.peripheralRange().or(0),
                        vision.peripheralMax().or(0)),
                scripted.turnsOn(ScriptedCharacterChanges.Aspect.DEAF)
                        ? 0
                        : ai.earshotRadius().or(0),
                List.of(
                        0,
                        ProfileValueReader.count(ai.hostileThreatWeakTimer()),
                        ProfileValueReader.count(ai.hostileThreatStrongTimer()),
                        ProfileValueReader.count(ai.hostileThreatDefiniteTimer())),
                List.of(
                        0,
                        ProfileValueReader.count(ai.friendlyThreatWeakTimer()),
                        ProfileValueReader.count(ai.friendlyThreatStrongTimer()),
                        ProfileValueReader.count(ai.friendlyThreatDefiniteTimer()),
                        0),
                spawn.flags().has(SpawnFlag.Omniscient),
                !ai.flags().has(AiFlag.NoStartleAnim),
                spawn.alert().initial().or(AlertLevel.Lull),
                spawn.alert().minimal().or(AlertLevel.Lull));
    }

    private static GunfireDodgeSpec dodge(AiConstants ai) {
        if (!ai.flags().has(AiFlag.EnableMeleeFireDodge)) {
            return GunfireDodgeSpec.NEVER;
        }
        GunfireDodgeSpec.Style style = GunfireDodgeSpec.Style.UNLESS_FIRING;
        if (ai.flags().has(AiFlag.RunAwayDodge)) {
            style = GunfireDodgeSpec.Style.INSTEAD_OF_FIRING;
        } else if (ai.flags().has(AiFlag.ShootDodge)) {
            style = GunfireDodgeSpec.Style.WHILE_FIRING;
        }
        return new GunfireDodgeSpec(
                style,
                ProfileValueReader.count(ai.dodgeReactFrames()),
                ai.dodgeTimeScale().or(0),
                ai.dodgeWeightScale().or(0));
    }

    private static WeaponResistance armour(
            CharacterClass characterClass, ScriptedCharacterChanges scripted, Assumptions assumptions) {
        double protection =
                SimMath.saturate(characterClass.bossShieldProtectAmount().or(0));
        return new WeaponResistance(
                characterClass.damageFactors().stream()
                        .map(factor -> (double) factor.or(0))
                        .toList(),
                protection > 0
                                && (scripted.turnsOn(ScriptedCharacterChanges.Aspect.BOSS_SHIELD)
                                        || assumptions.isOn(Assumption.BOSS_SHIELD))
                        ? protection
                        : 0,
                false);
    }
}
