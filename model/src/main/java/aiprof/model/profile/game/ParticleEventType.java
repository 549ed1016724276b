package aiprof.model.profile.game;

/** The events that a particle can react to. */
public enum ParticleEventType {
    Update,
    Pulse,
    Start,
    Stop,
    BackgroundFxStart,
    BackgroundFxStop,
    HitWall,
    HitCharacter,
    Lifetime,
    Explode,
    BrokenLink,
    Create,
    Die,
    NewAttractor,
    DelayStart,
    DelayStop
}
