package aiprof.model.profile.partner;

/** Whose body and rules a partner's file plays by. */
public enum PartnerRole {
    Partner,
    Player
}
