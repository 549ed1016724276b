package aiprof.validators.rules.characters;

import aiprof.model.mechanics.fighter.CharacterWithProfiles;
import aiprof.model.profile.combat.CombatProfile;
import aiprof.model.profile.spawn.BehaviorProfileIds;
import aiprof.validators.rule.CharacterRule;
import aiprof.validators.rule.FindingCollector;
import aiprof.validators.rule.facts.CombatBehaviorGroup;

/** A combatant that can neither shoot nor fight hand to hand. */
public final class NeverAttacks extends CharacterRule {
    @Override
    protected void check(CharacterWithProfiles loadout, FindingCollector collector) {
        AttackAbilities.of(loadout).filter(AttackAbilities::isHarmless).ifPresent(abilities -> {
            CombatProfile combat = abilities.combat();
            BehaviorProfileIds ids = loadout.spawn().profileIds();
            boolean gunfighter = !CombatBehaviorGroup.GUNFIGHT.isAbsentFrom(combat);
            String shooting = loadout.isUnarmed() ? "it has no weapon" : "its combat profile never fires its weapon";
            String hope = loadout.isUnarmed() && gunfighter ? " unless it finds a gun" : "";
            if (ids.meleeId().is(CharacterWithProfiles.NO_MELEE)
                    && (gunfighter || !CombatBehaviorGroup.HAND_TO_HAND.isAbsentFrom(combat))) {
                collector
                        .warning(
                                ids.meleeId(),
                                "%s can never attack%s: %s, and MeleeId -1 gives it no melee profile.",
                                loadout.spawn(),
                                hope,
                                shooting)
                        .help("Give it a melee profile or a weapon, or else the flag NonCombatant.");
            } else {
                collector
                        .note(
                                ids.combatId(),
                                "%s never attacks%s: %s, and the combat profile %s never has it fight hand to hand.",
                                loadout.spawn(),
                                hope,
                                shooting,
                                combat)
                        .help(
                                "If it should fight, use a profile with the behaviour Melee, or with NoGunBehavior Melee.");
            }
        });
    }
}
