package aiprof.model.profile.arena;

/** An end of an arena. The sides swap ends from one duel to the next, and side A has end A in the first. */
public enum ArenaEnd {
    A,
    B
}
