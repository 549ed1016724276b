package aiprof.model.profile.game;

import java.util.List;

/** The moves that close in or change stance. */
public enum PositionType implements MoveType {
    RunForward,
    RunLeft,
    RunRight,
    RunBack,
    JumpUp,
    JumpForward,
    JumpLeft,
    JumpRight,
    JumpBack,
    StartToCrouch,
    Crouch,
    Stand,
    CloseForward,
    CloseLeft,
    CloseRight,
    CloseBack,
    RunJumpForward,
    RunJumpLeft,
    RunJumpRight,
    RunJumpBack;

    @Override
    public MoveCategory category() {
        return MoveCategory.Position;
    }

    /** Whether the move runs towards the target, within distances that it states. */
    public boolean isRunIn() {
        return name().startsWith("Run") || name().startsWith("Close");
    }

    @Override
    public List<String> parameters() {
        return isRunIn() ? List.of("MinRunInDist", "MaxRunInDist", "ToleranceRange") : List.of();
    }
}
