package aiprof.model.profile.game;

/** How a particle is drawn. The first eight are sprites, and each of the others has a flag of its own. */
public enum ParticleDisplayType {
    Sprite,
    RotatedSprite,
    Beam,
    Arrow,
    Flat,
    OrientedContrail,
    Contrail,
    Discus,
    Geometry,
    Vector,
    Decal
}
