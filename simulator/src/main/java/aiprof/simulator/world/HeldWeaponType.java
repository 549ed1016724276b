package aiprof.simulator.world;

/** The type of weapon that a body holds. */
public enum HeldWeaponType {
    EMPTY,
    ONE_HANDED_WEAPON,
    TWO_HANDED_WEAPON
}
