package aiprof.model.profile.game;

import java.util.List;

/** The moves that neither strike nor evade. */
public enum ManeuverType implements MoveType {
    Advance,
    Retreat,
    CircleLeft,
    CircleRight,
    Pause,
    Crouch,
    Jump,
    Taunt,
    RandomStop,
    GetUpForward,
    GetUpBackward,
    GetUpRollLeft,
    GetUpRollRight,
    BarabasWave;

    @Override
    public MoveCategory category() {
        return MoveCategory.Maneuver;
    }

    @Override
    public List<String> parameters() {
        return switch (this) {
            case Advance -> List.of("Duration", "MinRange", "ThresholdRange");
            case Retreat -> List.of("Duration", "MaxRange", "ThresholdRange");
            case CircleLeft, CircleRight -> List.of("Duration", "MinAngle", "MaxAngle");
            case RandomStop -> List.of("Chance");
            case BarabasWave -> List.of("MaxRange");
            default -> List.of("Duration");
        };
    }
}
