package aiprof.model.profile.game;

import aiprof.model.field.CodedEnum;

/** The flags of a placed character. */
public enum SpawnFlag implements CodedEnum.Bits {
    None,
    IsPlayer,
    RandomCostume,
    NotInitiallyPresent,
    NonCombatant,
    CanSpawnMultiple,
    Spawned,
    Unkillable,
    InfiniteAmmo,
    Omniscient,
    HasLSI,
    Boss,
    UpgradeDifficulty,
    NoAutoDrop
}
