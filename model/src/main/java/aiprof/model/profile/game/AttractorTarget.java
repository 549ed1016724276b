package aiprof.model.profile.game;

/** What a particle can be attracted to. */
public enum AttractorTarget {
    None,
    Link,
    Class,
    Tag,
    Characters,
    Hostiles,
    EmittedTowards,
    ParentAttractor,
    AllCharacters
}
