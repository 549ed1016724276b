package aiprof.model.profile.game;

/** The throws. */
public enum ThrowType implements MoveType {
    P_Front,
    K_Front,
    P_Behind,
    K_Behind,
    RP_Front,
    RK_Front,
    RP_Behind,
    RK_Behind,
    P_FrontDisarm,
    K_FrontDisarm,
    P_BehindDisarm,
    K_BehindDisarm,
    RP_FrontDisarm,
    RK_FrontDisarm,
    RP_BehindDisarm,
    RK_BehindDisarm,
    P_FrontRifDisarm,
    K_FrontRifDisarm,
    P_BehindRifDisarm,
    K_BehindRifDisarm,
    RP_FrontRifDisarm,
    RK_FrontRifDisarm,
    RP_BehindRifDisarm,
    RK_BehindRifDisarm,
    Tackle;

    @Override
    public MoveCategory category() {
        return MoveCategory.Throw;
    }
}
