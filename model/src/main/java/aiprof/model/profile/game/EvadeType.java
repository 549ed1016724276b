package aiprof.model.profile.game;

/** The evasive moves. */
public enum EvadeType implements MoveType {
    JumpForward,
    JumpForward2,
    JumpBack,
    JumpBack2,
    JumpLeft,
    JumpLeft2,
    JumpRight,
    JumpRight2,
    RunJumpForward,
    RunJumpForward2,
    RunJumpBack,
    RunJumpBack2,
    RunJumpLeft,
    RunJumpLeft2,
    RunJumpRight,
    RunJumpRight2,
    RollForward,
    RollBackward,
    RollLeft,
    RollRight,
    SlideForward,
    SlideBack,
    SlideLeft,
    SlideRight;

    @Override
    public MoveCategory category() {
        return MoveCategory.Evade;
    }
}
