package aiprof.model.profile.game;

/** How a particle picks one of its possible targets. */
public enum AttractorSelector {
    Distance,
    Angle
}
