package aiprof.simulator.run.result;

import aiprof.model.mechanics.fighter.DefaultProfiles;
import aiprof.model.profile.ProfileKind;
import aiprof.model.source.SourceRange;
import aiprof.simulator.setup.Fighter;
import java.util.List;
import java.util.Optional;

/**
 * The names of the profiles that make up a fighter.
 *
 * @param notes whatever did not come from the files as written
 */
public record FighterPartNames(List<Member> profiles, List<String> notes) {
    /** One profile. A built-in default has no origin. */
    public record Member(String kind, String name, Optional<SourceRange> origin) {}

    public static FighterPartNames of(Fighter fighter) {
        return new FighterPartNames(
                (fighter.partner().isPresent()
                                ? List.of(ProfileKind.PARTNER, ProfileKind.CHAR, ProfileKind.ONCC, ProfileKind.ONWC)
                                : DefaultProfiles.KINDS)
                        .stream()
                                .flatMap(kind -> fighter.piece(kind).stream())
                                .filter(profile -> fighter.partner().isEmpty()
                                        || profile.kind() != ProfileKind.CHAR
                                        || !profile.isBuiltIn())
                                .map(profile -> new Member(
                                        profile.kind().name(),
                                        profile.name(),
                                        profile.source()
                                                .map(entry ->
                                                        entry.instance().node().sourceRange())))
                                .toList(),
                fighter.reportNotes());
    }
}
