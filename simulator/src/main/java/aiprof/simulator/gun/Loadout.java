package aiprof.simulator.gun;

import org.jspecify.annotations.Nullable;

/**
 * A fighter's starting equipment for a gunfight.
 *
 * @param weapon null for empty hands
 * @param loadPercent how full the weapon is at the start
 * @param clips spare loads for ballistic weapons
 * @param cells spare loads for energy weapons
 * @param endless whether the spare loads never run out
 */
public record Loadout(
        @Nullable WeaponSpec weapon, int loadPercent, int clips, int cells, boolean endless, Armour armour) {
    public static final Loadout UNARMED = new Loadout(null, 0, 0, 0, false, Armour.NONE);

    /** A fully loaded weapon, with this many spare loads of each kind. */
    public static Loadout of(WeaponSpec weapon, int spareLoads) {
        return new Loadout(weapon, 100, spareLoads, spareLoads, false, Armour.NONE);
    }

    /** The same weapon for a firing range, where nobody runs out of clips or reacts to a hit. */
    public Loadout forPractice() {
        return new Loadout(weapon, 100, clips, cells, true, Armour.STEADFAST);
    }
}
