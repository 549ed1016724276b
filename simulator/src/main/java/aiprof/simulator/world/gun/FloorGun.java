package aiprof.simulator.world.gun;

/** A weapon lying on the floor. The floor reuses these, so one must not be kept from one duel to the next. */
public final class FloorGun {
    private WeaponSpec weapon;
    private int rounds;
    private double x;
    private double z;

    public FloorGun(WeaponSpec weapon, int rounds, double x, double z) {
        this.weapon = weapon;
        set(weapon, rounds, x, z);
    }

    public WeaponSpec weapon() {
        return weapon;
    }

    public int rounds() {
        return rounds;
    }

    public double x() {
        return x;
    }

    public double z() {
        return z;
    }

    void set(WeaponSpec dropped, int roundsLeft, double atX, double atZ) {
        weapon = dropped;
        rounds = roundsLeft;
        x = atX;
        z = atZ;
    }
}
