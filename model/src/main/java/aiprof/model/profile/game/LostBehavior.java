package aiprof.model.profile.game;

/** What an AI does once it has forgotten its enemy. */
public enum LostBehavior {
    ReturnToJob,
    KeepLooking,
    FindAlarm
}
