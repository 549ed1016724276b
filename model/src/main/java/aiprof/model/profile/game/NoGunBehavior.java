package aiprof.model.profile.game;

/** What a gunfighter does without a gun. */
public enum NoGunBehavior {
    Melee,
    Retreat,
    RunForAlarm
}
