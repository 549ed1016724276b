package aiprof.model.profile.partner;

/** When a partner that is given no gun carries the built-in one. */
public enum DefaultGunPolicy {
    Never,
    AgainstGuns,
    Always
}
