package aiprof.simulator.world;

/** Something that an AI noticed or did. "The other" is the second fighter of the event, where there is one. */
public enum AiEventType {
    SAW("sees"),
    GLIMPSED("glimpses"),
    HEARD("hears"),
    FORGOT("forgets"),
    STARTLED("is startled by"),
    ENGAGED("engages"),
    LOST("loses track of"),
    PURSUED("pursues"),
    SEARCHED("looks around for"),
    GAVE_UP("gives up on"),
    RETURNED("is back at its post"),
    REACHED_WAYPOINT("reaches a point of its patrol"),
    PANICKED("cowers"),
    RAN_FOR_ALARM("runs for an alarm"),
    BROKE_OFF_ALARM_RUN("breaks off its alarm run to fight"),
    RAISED_ALARM("raises the alarm"),
    HEARD_ALARM("hears the alarm"),
    ARRIVED("comes to the aid of"),
    FLED("flees from"),
    CALLED_FOR_HELP("calls for help against"),
    RAN_TO_GUARD("runs for safety to"),
    ANSWERED("answers the call of"),
    TURNED_AGAINST("turns against"),
    BEFRIENDED("takes a liking to"),
    RAN_FROM_DANGER("runs from danger"),
    TOOK_COVER("takes cover from"),
    TOOK_POSITION("moves to a better position against"),
    SUPPRESSED("lays suppressing fire on"),
    SNIPED("snipes at"),
    ADVANCED("advances on"),
    HELD("holds its ground against"),
    RETREATED("retreats from"),
    CLOSED_TO_MELEE("fights hand to hand with"),
    LOST_LINE_OF_FIRE("has no line of fire to"),
    DODGED_GUNFIRE("dodges gunfire"),
    RELOADED("reloads"),
    TOOK_HYPO("takes a hypo"),
    RAN_DRY("is out of ammunition"),
    WENT_FOR_GUN("goes for a gun"),
    DIVED_FOR_GUN("dives for a gun"),
    PICKED_UP_GUN("picks up a gun"),
    MADE_SURE("keeps shooting at the fallen"),
    INSPECTED_BODY("stands over"),
    TAUNTED("taunts"),
    CHECKED_BODY("checks the body of"),
    REGENERATED("starts to regenerate"),
    THREW_FIREBALL("throws a fireball at"),
    TELEPORTED("teleports"),
    TURNED_INVISIBLE("turns invisible"),
    SHIELD_DROPPED("loses its shield"),
    SHIELD_RESTORED("has its shield back"),
    BACKED_OFF("leaps back from"),
    CHANNELLED_LIGHTNING("calls lightning on");

    private final String phrase;

    AiEventType(String phrase) {
        this.phrase = phrase;
    }

    /** The words between the fighter's name and the other's, such as "is startled by". */
    public String phrase() {
        return phrase;
    }
}
