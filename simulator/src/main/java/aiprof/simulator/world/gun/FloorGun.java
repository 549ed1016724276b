package aiprof.simulator.world.gun;

/** A weapon that lies on the floor. */
public record FloorGun(WeaponSpec weapon, int rounds, double x, double z) {}
