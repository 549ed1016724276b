package aiprof.model.workspace.names;

import aiprof.model.profile.partner.SparringPartner;
import aiprof.model.workspace.AiprofFileLookup;
import java.util.List;
import java.util.stream.Stream;

/** The sparring partners that a command line can name. */
public final class PartnerLookup {
    /** What the name of a partner begins with. */
    public static final String PREFIX = "player:";

    /** The stand-ins for a human player, in order of skill. */
    public static final List<String> STAND_INS = List.of("novice", "regular", "veteran");

    public static final AiprofFileLookup<SparringPartner> FILES = new AiprofFileLookup<>(
            SparringPartner.class,
            Stream.concat(STAND_INS.stream(), Stream.of("chaser", "soldier", "tactician", "bandit", "villager"))
                    .toList());

    private PartnerLookup() {}
}
