package aiprof.validators.rules.references;

import aiprof.model.defaults.Defaults;
import aiprof.model.profile.Kind;
import aiprof.model.profile.animation.AnimationEntry;
import aiprof.model.profile.animation.AnimationSet;
import aiprof.model.profile.arena.Arena;
import aiprof.model.profile.character.CharacterClass;
import aiprof.model.profile.character.CharacterVariant;
import aiprof.model.profile.character.VariantList;
import aiprof.model.profile.melee.MeleeProfile;
import aiprof.model.profile.partner.Partner;
import aiprof.model.profile.spawn.Spawn;
import aiprof.model.profile.weapon.Weapon;
import aiprof.model.value.TextValue;
import aiprof.model.weapon.Firing;
import aiprof.model.workspace.Workspace;
import aiprof.validators.facts.FiringModes;
import aiprof.validators.rule.Reporter;
import aiprof.validators.rule.Rule;
import java.util.List;

/** Reports a name or link whose target does not exist. */
public final class MissingReference implements Rule {
    private static final String NO_VARIANT = "The game crashes on a variant that does not exist.";

    @Override
    public String id() {
        return "missing-reference";
    }

    @Override
    public void check(Workspace workspace, Reporter reporter) {
        References references = new References(workspace, reporter);
        for (Spawn spawn : workspace.profiles(Spawn.class)) {
            references.name(spawn.characterClass(), Kind.ONCC, "The game uses the first class that it loaded instead.");
            if (spawn.weaponName().isPresent()) {
                references.name(spawn.weapon(), Kind.ONWC, "The character starts unarmed.");
            }
        }
        for (MeleeProfile profile : workspace.profiles(MeleeProfile.class)) {
            references.name(
                    profile.characterClass(),
                    Kind.ONCC,
                    "The game checks and measures the moves against the level's first class instead.");
        }
        for (Weapon weapon : workspace.profiles(Weapon.class)) {
            for (int mode = 0; mode < FiringModes.inUse(weapon).size(); mode++) {
                Firing.attachment(weapon, mode)
                        .ifPresent(attachment ->
                                references.name(attachment.particleClass(), Kind.PAR3, "The weapon fires nothing."));
            }
        }
        checkLinks(workspace, references);
        checkSparring(workspace, references, new FighterNames(workspace, reporter));
    }

    private static void checkSparring(Workspace workspace, References references, FighterNames fighters) {
        for (Arena arena : workspace.profiles(Arena.class)) {
            arena.guns().forEach(gun -> checkPart(gun.weapon(), Kind.ONWC, references));
            arena.reinforcements().forEach(post -> fighters.check(post.fighter()));
        }
        for (Partner partner : workspace.profiles(Partner.class)) {
            checkPart(partner.characterClass(), Kind.ONCC, references);
            partner.weapons().forEach(weapon -> checkPart(weapon.name(), Kind.ONWC, references));
        }
    }

    private static void checkPart(TextValue name, Kind kind, References references) {
        if (name.given().filter(text -> !text.equals(Defaults.NAME)).isPresent()) {
            references.name(name, kind, "aiprof refuses to fight with this file.");
        }
    }

    private static void checkLinks(Workspace workspace, References references) {
        for (CharacterClass character : workspace.profiles(CharacterClass.class)) {
            references.links(List.of(character.variant()), Kind.ONCV, NO_VARIANT);
            references.links(List.of(character.animations()), Kind.TRAC, "The class has no animations to play.");
        }
        for (CharacterVariant variant : workspace.profiles(CharacterVariant.class)) {
            references.links(List.of(variant.parentVariant()), Kind.ONCV, NO_VARIANT);
        }
        for (VariantList list : workspace.profiles(VariantList.class)) {
            references.links(list.variants(), Kind.ONCV, NO_VARIANT);
        }
        for (AnimationSet set : workspace.profiles(AnimationSet.class)) {
            references.links(List.of(set.parentCollection()), Kind.TRAC, "The set inherits no animations.");
            references.links(
                    set.entries().stream().map(AnimationEntry::animation).toList(),
                    Kind.TRAM,
                    "The game cannot play it.");
        }
    }
}
