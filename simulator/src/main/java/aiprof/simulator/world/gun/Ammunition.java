package aiprof.simulator.world.gun;

import aiprof.model.profile.game.WeaponFlag;

/** The rounds in a fighter's weapon, and its spare loads. */
public final class Ammunition {
    int clips;
    int cells;
    private int rounds;
    private boolean endless;

    void reset(GunLoadout loadout) {
        clips = loadout.clips();
        cells = loadout.cells();
        endless = loadout.endless();
    }

    public int rounds() {
        return rounds;
    }

    /** Whether the character has {@code InfiniteAmmo}, so that its shots spend nothing and it never reloads. */
    public boolean isEndless() {
        return endless;
    }

    /** Whether it can fire a shot that uses so many rounds. */
    public boolean covers(int used) {
        return endless || rounds >= used;
    }

    boolean hasSpareFor(WeaponSpec weapon) {
        return !endless
                && !weapon.has(WeaponFlag.BarabbasWeapon)
                && (weapon.has(WeaponFlag.UsesCells) ? cells : clips) > 0;
    }

    public int spareLoads() {
        return clips + cells;
    }

    /** Takes another fighter's spare loads. */
    public void takeSpares(Ammunition other) {
        clips = Math.min(clips + other.clips, ProfileValueReader.FOR_EVER);
        cells = Math.min(cells + other.cells, ProfileValueReader.FOR_EVER);
        other.clips = 0;
        other.cells = 0;
    }

    void setRounds(int loaded) {
        rounds = loaded;
    }

    /** Returns whether there were enough rounds. Continued fire that drains the weapon spends even endless ones. */
    boolean spend(int used, boolean draining) {
        if (endless && !draining) {
            return true;
        }
        if (rounds < used) {
            return false;
        }
        rounds -= used;
        return true;
    }

    void spendSpare(WeaponSpec weapon) {
        if (weapon.has(WeaponFlag.UsesCells)) {
            cells = Math.max(0, cells - 1);
        } else {
            clips = Math.max(0, clips - 1);
        }
    }
}
