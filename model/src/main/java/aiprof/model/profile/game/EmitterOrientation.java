package aiprof.model.profile.game;

/** Which way an emitted particle faces. */
public enum EmitterOrientation {
    LocalPosX,
    LocalNegX,
    LocalPosY,
    LocalNegY,
    LocalPosZ,
    LocalNegZ,
    WorldPosX,
    WorldNegX,
    WorldPosY,
    WorldNegY,
    WorldPosZ,
    WorldNegZ,
    Velocity,
    ReverseVelocity,
    TowardsEmitter,
    AwayFromEmitter
}
