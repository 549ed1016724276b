package aiprof.model.game;

/** What a gunfighter does without a gun. */
public enum NoGunBehavior {
    Melee,
    Retreat,
    RunForAlarm
}
