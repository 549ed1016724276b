package aiprof.model.profile.game;

public enum Team {
    Konoko,
    TCTF,
    Syndicate,
    Neutral,
    SecurityGuard,
    RogueKonoko,
    Switzerland,
    SyndicateAccessory
}
