package aiprof.simulator.result;

import aiprof.model.defaults.Defaults;
import aiprof.model.profile.Kind;
import aiprof.model.source.Origin;
import aiprof.simulator.roster.Fighter;
import java.util.List;
import java.util.Optional;

/**
 * The names of the profiles that make up a fighter.
 *
 * @param notes whatever did not come from the files as written
 */
public record Lineup(List<Member> profiles, List<String> notes) {
    /** One profile. A built-in default has no origin. */
    public record Member(String kind, String name, Optional<Origin> origin) {}

    public static Lineup of(Fighter fighter) {
        return new Lineup(
                (fighter.partner().isPresent() ? List.of(Kind.PARTNER, Kind.ONCC, Kind.ONWC) : Defaults.KINDS)
                        .stream()
                                .flatMap(kind -> fighter.piece(kind).stream())
                                .map(piece -> new Member(
                                        piece.kind().name(),
                                        piece.name(),
                                        piece.source()
                                                .map(listed ->
                                                        listed.instance().node().origin())))
                                .toList(),
                fighter.notes());
    }
}
