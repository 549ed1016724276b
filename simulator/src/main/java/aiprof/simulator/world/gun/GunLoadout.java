package aiprof.simulator.world.gun;

import aiprof.simulator.world.particle.WeaponResistance;
import org.jspecify.annotations.Nullable;

/**
 * A fighter's starting equipment for a gunfight.
 *
 * @param weapon null for empty hands
 * @param loadPercent how full the weapon is at the start
 * @param clips spare loads for ballistic weapons
 * @param cells spare loads for energy weapons
 * @param endless whether its shots spend no rounds
 */
public record GunLoadout(
        @Nullable WeaponSpec weapon, int loadPercent, int clips, int cells, boolean endless, WeaponResistance armour) {
    public static final GunLoadout UNARMED = new GunLoadout(null, 0, 0, 0, false, WeaponResistance.NONE);

    /** A fully loaded weapon, with this many spare loads of each kind. */
    public static GunLoadout of(WeaponSpec weapon, int spareLoads) {
        return new GunLoadout(weapon, 100, spareLoads, spareLoads, false, WeaponResistance.NONE);
    }

    /** The same weapon for a firing range, where nobody runs out of clips or reacts to a hit. */
    public GunLoadout forPractice() {
        return new GunLoadout(
                weapon,
                100,
                ProfileValueReader.FOR_EVER,
                ProfileValueReader.FOR_EVER,
                endless,
                WeaponResistance.STEADFAST);
    }
}
