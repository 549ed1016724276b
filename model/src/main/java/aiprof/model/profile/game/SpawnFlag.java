package aiprof.model.profile.game;

import aiprof.model.field.CodedEnum;

/** The flags of a placed character. */
public enum SpawnFlag implements CodedEnum {
    None(0),
    IsPlayer(0x1),
    RandomCostume(0x2),
    NotInitiallyPresent(0x4),
    NonCombatant(0x8),
    CanSpawnMultiple(0x10),
    Spawned(0x20),
    Unkillable(0x40),
    InfiniteAmmo(0x80),
    Omniscient(0x100),
    HasLSI(0x200),
    Boss(0x400),
    UpgradeDifficulty(0x800),
    NoAutoDrop(0x1000);

    private final long code;

    SpawnFlag(long code) {
        this.code = code;
    }

    @Override
    public long code() {
        return code;
    }
}
