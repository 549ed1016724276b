package aiprof.model.game;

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
