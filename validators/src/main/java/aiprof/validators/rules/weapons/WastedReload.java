package aiprof.validators.rules.weapons;

import aiprof.model.field.EnumValue;
import aiprof.model.field.IntValue;
import aiprof.model.mechanics.moves.AnimationLibrary;
import aiprof.model.profile.ProfileKind;
import aiprof.model.profile.animation.Animation;
import aiprof.model.profile.character.CharacterClass;
import aiprof.model.profile.game.AnimationType;
import aiprof.model.profile.game.WeaponFlag;
import aiprof.model.profile.weapon.WeaponClass;
import aiprof.model.source.EnglishWords;
import aiprof.model.workspace.Workspace;
import aiprof.validators.rule.FindingCollector;
import aiprof.validators.rule.Rule;
import aiprof.validators.rule.facts.UnreplacedBaseProfiles;
import java.util.EnumSet;
import java.util.Set;
import java.util.stream.Stream;

/** Reports a reload that spends a clip and never fills the gun. */
public final class WastedReload implements Rule {
    private static final Set<AnimationType> RELOADS =
            EnumSet.range(AnimationType.ReloadPistol, AnimationType.ReloadScreamer);
    private static final int NO_ACTION = 65535;

    @Override
    public void check(Workspace workspace, FindingCollector collector) {
        for (WeaponClass weapon : workspace.profiles(WeaponClass.class)) {
            EnumValue<AnimationType> type = weapon.reloadAnimationType();
            if (type.isKnown() && !type.isIn(RELOADS) && weapon.flags().lacks(WeaponFlag.BarabbasWeapon)) {
                Stream.concat(
                                workspace.profiles(CharacterClass.class).stream(),
                                UnreplacedBaseProfiles.of(workspace, CharacterClass.class).stream())
                        .filter(character -> AnimationLibrary.asSeenBySet(workspace, character)
                                .reload(weapon)
                                .isPresent())
                        .findFirst()
                        .ifPresent(character -> collector
                                .error(
                                        type,
                                        "%s is not a reload, but the class %s has such an animation. It spends a clip on it, and the gun is never filled.",
                                        type,
                                        character)
                                .help(
                                        "Write one of %s.",
                                        EnglishWords.list(
                                                RELOADS.stream().map(Enum::name).toList(), "or")));
            }
        }
        if (workspace.holds(ProfileKind.TRAM)) {
            workspace.resources().stream()
                    .flatMap(resource -> resource.first(ProfileKind.TRAM).stream())
                    .filter(animation -> animation
                            .node()
                            .child("Lookup")
                            .child("Type")
                            .text()
                            .startsWith("Reload"))
                    .forEach(animation -> checkActionFrame((Animation) animation.profile(), collector));
        }
    }

    private static void checkActionFrame(Animation reload, FindingCollector collector) {
        IntValue frame = reload.actionFrame();
        boolean pastEnd = reload.frameCount() > 0 && frame.isAtLeast(reload.frameCount());
        if (frame.is(NO_ACTION) || pastEnd) {
            collector
                    .error(
                            frame,
                            "The gun is filled on the ActionFrame, but %s %s. Every reload spends a clip for nothing.",
                            frame,
                            frame.is(NO_ACTION)
                                    ? "means none"
                                    : "is past the last of " + EnglishWords.count(reload.frameCount(), "frame"))
                    .help("Write the frame on which the clip goes in, counted from 0.");
        }
    }
}
