package aiprof.model.mechanics.particle;

import java.util.List;

/** The actions that fights play, by the game's names, each with the parameters that it reads when it runs. */
public enum ParticleActionType {
    MoveLine(Subject.NONE),
    MoveGravity(Subject.NONE, "Fraction"),
    MoveDrift(Subject.NONE, "Acceleration", "MaxSpeed", "SidewaysDecay", "DirX", "DirY", "DirZ", "Space"),
    MoveResistance(Subject.NONE, "Resistance", "MinimumVelocity"),
    SetVelocity(Subject.NONE, "Speed"),
    Bounce(Subject.NONE, "ElasticDirect"),
    StickToWall(Subject.NONE),
    FindAttractor(Subject.NONE, "DelayTime"),
    AttractHoming(Subject.NONE, "TurnSpeed", "PredictPosition", "HorizontalOnly"),
    AttractGravity(Subject.NONE, "Gravity", "MaxG", "HorizontalOnly"),
    AttractSpring(Subject.NONE, "AccelRate", "MaxAccel", "DesiredDistance"),
    DamageChar(Subject.NONE),
    DamageBlast(Subject.NONE),
    CollisionEffect(Subject.NONE, "WallOffset"),
    SetLifetime(Subject.NONE, "Time"),
    FadeOut(Subject.NONE, "TimeToDie"),
    Chop(Subject.NONE),
    Die(Subject.NONE),
    Explode(Subject.NONE),
    Stop(Subject.NONE),
    EmitActivate(Subject.EMITTER),
    EmitDeactivate(Subject.EMITTER),
    EmitParticles(Subject.EMITTER, "Particles"),
    ChangeClass(Subject.EMITTER),
    KillLastEmitted(Subject.EMITTER),
    ExplodeLastEmitted(Subject.EMITTER),
    SuperBallTrigger(Subject.EMITTER, "FuseTime"),
    EnableNow(Subject.ACTION),
    DisableNow(Subject.ACTION),
    EnableAbove(Subject.ACTION, "Var", "Threshold"),
    EnableBelow(Subject.ACTION, "Var", "Threshold"),
    EnableAtTime(Subject.ACTION, "Lifetime"),
    DisableAtTime(Subject.ACTION, "Lifetime"),
    SetVariable(Subject.VARIABLE, "Value"),
    AnimateLinear(Subject.VARIABLE, "Rate"),
    AnimateToValue(Subject.VARIABLE, "Rate", "Value");

    /** The part of its particle that an action works on. */
    enum Subject {
        NONE,
        EMITTER,
        ACTION,
        VARIABLE
    }

    final Subject subject;

    @SuppressWarnings("ImmutableEnumChecker") // Made by List.of.
    final List<String> parameters;

    ParticleActionType(Subject subject, String... parameters) {
        this.subject = subject;
        this.parameters = List.of(parameters);
    }

    /** Whether it changes the velocity in flight, other than by falling or bouncing. */
    boolean steers() {
        return switch (this) {
            case MoveDrift, MoveResistance, SetVelocity, AttractHoming, AttractGravity, AttractSpring -> true;
            default -> false;
        };
    }
}
