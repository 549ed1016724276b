package aiprof.model.game;

/** The sides. */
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
