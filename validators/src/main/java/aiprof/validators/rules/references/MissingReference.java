package aiprof.validators.rules.references;

import aiprof.model.field.TextValue;
import aiprof.model.mechanics.fighter.DefaultProfiles;
import aiprof.model.mechanics.weapon.TriggerPullEffects;
import aiprof.model.profile.ProfileKind;
import aiprof.model.profile.animation.AnimationSet;
import aiprof.model.profile.animation.AnimationSetEntry;
import aiprof.model.profile.arena.Arena;
import aiprof.model.profile.character.CharacterClass;
import aiprof.model.profile.character.CharacterVariant;
import aiprof.model.profile.character.VariantList;
import aiprof.model.profile.melee.MeleeProfile;
import aiprof.model.profile.partner.SparringPartner;
import aiprof.model.profile.spawn.CharacterSpawn;
import aiprof.model.profile.weapon.WeaponClass;
import aiprof.model.workspace.Workspace;
import aiprof.validators.rule.FindingCollector;
import aiprof.validators.rule.Rule;
import aiprof.validators.rule.facts.UsableFiringModes;
import java.util.List;

/** Reports a name or link whose target does not exist. */
public final class MissingReference implements Rule {
    private static final String NO_VARIANT = "The game crashes on a variant that does not exist.";

    @Override
    public String id() {
        return "missing-reference";
    }

    @Override
    public void check(Workspace workspace, FindingCollector findingCollector) {
        ReferenceChecker referenceChecker = new ReferenceChecker(workspace, findingCollector);
        for (CharacterSpawn spawn : workspace.profiles(CharacterSpawn.class)) {
            referenceChecker.name(
                    spawn.characterClass(), ProfileKind.ONCC, "The game uses the first class that it loaded instead.");
            if (spawn.weaponName().isPresent()) {
                referenceChecker.name(spawn.weapon(), ProfileKind.ONWC, "The character starts unarmed.");
            }
        }
        for (MeleeProfile profile : workspace.profiles(MeleeProfile.class)) {
            referenceChecker.name(
                    profile.characterClass(),
                    ProfileKind.ONCC,
                    "The game checks and measures the moves against the level's first class instead.");
        }
        for (WeaponClass weapon : workspace.profiles(WeaponClass.class)) {
            for (int mode = 0; mode < UsableFiringModes.inUse(weapon).size(); mode++) {
                TriggerPullEffects.attachment(weapon, mode)
                        .ifPresent(attachment -> referenceChecker.name(
                                attachment.particleClass(), ProfileKind.PAR3, "The weapon fires nothing."));
            }
        }
        checkLinks(workspace, referenceChecker);
        checkSparring(workspace, referenceChecker, new ReinforcementNameCheck(workspace, findingCollector));
    }

    private static void checkSparring(
            Workspace workspace, ReferenceChecker referenceChecker, ReinforcementNameCheck fighters) {
        for (Arena arena : workspace.profiles(Arena.class)) {
            arena.guns().forEach(gun -> checkPart(gun.weapon(), ProfileKind.ONWC, referenceChecker));
            arena.reinforcements().forEach(post -> fighters.check(post.fighter()));
        }
        for (SparringPartner partner : workspace.profiles(SparringPartner.class)) {
            checkPart(partner.characterClass(), ProfileKind.ONCC, referenceChecker);
            partner.weapons().forEach(weapon -> checkPart(weapon.name(), ProfileKind.ONWC, referenceChecker));
        }
    }

    private static void checkPart(TextValue name, ProfileKind kind, ReferenceChecker referenceChecker) {
        if (name.given().filter(text -> !text.equals(DefaultProfiles.NAME)).isPresent()) {
            referenceChecker.name(name, kind, "aiprof refuses to fight with this file.");
        }
    }

    private static void checkLinks(Workspace workspace, ReferenceChecker referenceChecker) {
        for (CharacterClass character : workspace.profiles(CharacterClass.class)) {
            referenceChecker.links(List.of(character.variant()), ProfileKind.ONCV, NO_VARIANT);
            referenceChecker.links(
                    List.of(character.animations()), ProfileKind.TRAC, "The class has no animations to play.");
        }
        for (CharacterVariant variant : workspace.profiles(CharacterVariant.class)) {
            referenceChecker.links(List.of(variant.parentVariant()), ProfileKind.ONCV, NO_VARIANT);
        }
        for (VariantList list : workspace.profiles(VariantList.class)) {
            referenceChecker.links(list.variants(), ProfileKind.ONCV, NO_VARIANT);
        }
        for (AnimationSet set : workspace.profiles(AnimationSet.class)) {
            referenceChecker.links(
                    List.of(set.parentCollection()), ProfileKind.TRAC, "The set inherits no animations.");
            referenceChecker.links(
                    set.entries().stream().map(AnimationSetEntry::animation).toList(),
                    ProfileKind.TRAM,
                    "The game cannot play it.");
        }
    }
}
