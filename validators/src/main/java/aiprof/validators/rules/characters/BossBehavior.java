package aiprof.validators.rules.characters;

import aiprof.model.field.EnumValue;
import aiprof.model.field.IntValue;
import aiprof.model.mechanics.fighter.CharacterWithProfiles;
import aiprof.model.profile.character.CharacterClass;
import aiprof.model.profile.combat.CombatProfile;
import aiprof.model.profile.game.CombatBehavior;
import aiprof.model.profile.game.WeaponFlag;
import aiprof.model.profile.spawn.CharacterSpawn;
import aiprof.model.workspace.Workspace;
import aiprof.validators.rule.FindingCollector;
import aiprof.validators.rule.Rule;
import aiprof.validators.rule.facts.CombatBehaviorGroup;
import java.util.Optional;

/** Reports boss behaviours used by a character that lacks something the retail boss has and they rely on. */
public final class BossBehavior implements Rule {
    private static final int SUPER_NINJA_FLOOR = 550;
    private static final int HEALTH_FOR_A_POINT = 150;

    @Override
    public void check(Workspace workspace, FindingCollector collector) {

        for (CharacterWithProfiles loadout : CharacterWithProfiles.all(workspace)) {
            loadout.combat().found().ifPresent(combat -> {
                checkSuperNinja(loadout.spawn(), combat, collector);
                loadout.character()
                        .found()
                        .ifPresent(character -> checkClass(loadout.spawn(), combat, character, collector));
                loadout.weapon()
                        .found()
                        .filter(weapon -> weapon.flags().lacks(WeaponFlag.SecondaryFire))
                        .ifPresent(weapon -> slotWith(CombatBehavior.BarabasAdvance, combat)
                                .ifPresent(slot -> collector
                                        .warning(
                                                loadout.spawn().weapon(),
                                                "BarabasAdvance walks in using secondary fire, but %s has none.",
                                                weapon)
                                        .alsoAt(slot, "the behaviour")
                                        .help("Use FiringCharge instead, or a weapon with the flag SecondaryFire.")
                                        .oncePerFile()));
            });
        }
    }

    private static void checkSuperNinja(CharacterSpawn spawn, CombatProfile combat, FindingCollector collector) {
        double height = spawn.position().at(1);
        CombatBehaviorGroup.SUPER_NINJA
                .firstIn(combat)
                .filter(slot -> height < SUPER_NINJA_FLOOR)
                .ifPresent(slot -> collector
                        .error(
                                spawn.profileIds().combatId(),
                                "%s stands at a height of %s, and below 550 the behaviour %s counts as falling. The character is pinned in the air and then teleported.",
                                spawn,
                                height,
                                slot)
                        .alsoAt(slot, "made for one rooftop")
                        .alsoAt(spawn.position(), "the second number is the height")
                        .help("Use a profile without the SuperNinja behaviours, or build the fight above 550."));
    }

    private static void checkClass(
            CharacterSpawn spawn, CombatProfile combat, CharacterClass character, FindingCollector collector) {
        IntValue id = spawn.profileIds().combatId();
        if (character.hasSupershield().is(0)) {
            slotWith(CombatBehavior.MutantMuroMelee, combat)
                    .ifPresent(slot -> collector
                            .warning(
                                    id,
                                    "MutantMuroMelee gives no shield, because the class %s lacks HasSupershield.",
                                    character)
                            .alsoAt(slot, "the behaviour")
                            .help("Set the class's HasSupershield to 1, or use Melee.")
                            .oncePerFile());
        }
        double health = character.health().orNaN() + spawn.additionalHealth().orNaN();
        if (health < HEALTH_FOR_A_POINT) {
            CombatBehaviorGroup.BARABAS
                    .firstIn(combat)
                    .ifPresent(slot -> collector
                            .warning(
                                    id,
                                    "%s has %s health, and below 150 the regeneration of %s heals nothing. It stops fighting to regenerate in vain.",
                                    spawn,
                                    health,
                                    slot)
                            .alsoAt(slot, "the behaviour")
                            .help("Raise Health or AdditionalHealth to 150 in all, or use an ordinary behaviour."));
        }
    }

    private static Optional<EnumValue<CombatBehavior>> slotWith(CombatBehavior behavior, CombatProfile combat) {
        return combat.behaviors().slots().stream()
                .filter(slot -> slot.is(behavior))
                .findFirst();
    }
}
