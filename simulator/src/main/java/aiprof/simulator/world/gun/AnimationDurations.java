package aiprof.simulator.world.gun;

import aiprof.model.mechanics.moves.AnimationLibrary;
import aiprof.model.profile.animation.Animation;
import aiprof.model.profile.game.AnimationType;
import aiprof.model.profile.game.WeaponFlag;
import aiprof.simulator.world.assumption.Assumption;
import aiprof.simulator.world.assumption.Assumptions;
import java.util.EnumMap;
import java.util.Map;
import java.util.OptionalInt;
import org.jspecify.annotations.Nullable;

/** The timing of a fighter's animations outside melee, where they were supplied. */
public final class AnimationDurations {
    public static final AnimationDurations ASSUMED = new AnimationDurations(AnimationLibrary.UNKNOWN);

    /** The time of a reload that never fills the gun. */
    private static final int NEVER = -1;

    private final Map<AnimationType, Integer> lengths = new EnumMap<>(AnimationType.class);
    private final Map<AnimationType, Integer> actionFrames = new EnumMap<>(AnimationType.class);
    private final Map<AnimationType, Integer> pistolReloads = new EnumMap<>(AnimationType.class);
    private final Map<AnimationType, Integer> rifleReloads = new EnumMap<>(AnimationType.class);
    private final boolean complete;
    private final boolean dives;

    public AnimationDurations(AnimationLibrary library) {
        complete = library.isComplete();
        dives = !complete || library.hasPickupDive();
        for (AnimationType type : AnimationType.values()) {
            library.anyOf(type).ifPresent(animation -> {
                lengths.put(type, animation.frameCount());
                actionFrame(animation).ifPresent(frame -> actionFrames.put(type, frame));
            });
            if (type.name().startsWith("Reload")) {
                library.reload(type, false).ifPresent(reload -> pistolReloads.put(type, fillTime(reload)));
                library.reload(type, true).ifPresent(reload -> rifleReloads.put(type, fillTime(reload)));
            }
        }
    }

    /** The animation's frames, or else the assumed ones. */
    public int frames(@Nullable AnimationType type, Assumption otherwise, Assumptions assumptions) {
        Integer frames = type == null ? null : lengths.get(type);
        return frames != null ? frames : assumptions.useWhole(otherwise);
    }

    /** The frame on which the animation takes effect: its {@code ActionFrame}, or else its end. */
    public int actionFrame(@Nullable AnimationType type, Assumption otherwise, Assumptions assumptions) {
        Integer frame = type == null ? null : actionFrames.get(type);
        return frame != null ? frame : frames(type, otherwise, assumptions);
    }

    /** Whether the fighter has, or may have, a roll or slide in which an AI can pick up a gun. */
    public boolean canDive() {
        return dives;
    }

    /** Whether the fighter has, or may have, an animation that fills this weapon. */
    public boolean canReload(WeaponSpec weapon) {
        return canReload(weapon.reloadAnimation(), weapon.has(WeaponFlag.TwoHanded));
    }

    public boolean canReload(AnimationType type, boolean twoHanded) {
        Integer frames = supplied(type, twoHanded);
        return frames != null ? frames != NEVER : !complete;
    }

    /** The frames from the start of a reload until the gun is full. */
    int reloadFrames(WeaponSpec weapon, Assumptions assumptions) {
        Integer frames = supplied(weapon.reloadAnimation(), weapon.has(WeaponFlag.TwoHanded));
        return frames != null ? frames : assumptions.useWhole(Assumption.RELOAD_FRAMES);
    }

    private @Nullable Integer supplied(AnimationType type, boolean twoHanded) {
        return (twoHanded ? rifleReloads : pistolReloads).get(type);
    }

    private static int fillTime(Animation reload) {
        return actionFrame(reload).orElse(NEVER);
    }

    private static OptionalInt actionFrame(Animation animation) {
        int frame = animation.actionFrame().or(-1);
        int length = animation.frameCount() > 0 ? animation.frameCount() : Character.MAX_VALUE;
        return frame >= 0 && frame < length ? OptionalInt.of(frame) : OptionalInt.empty();
    }
}
