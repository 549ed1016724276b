package aiprof.simulator.partner;

import aiprof.model.partner.Scoring;
import aiprof.model.profile.partner.Partner;
import aiprof.simulator.gun.Loadout;
import java.util.List;

/** A partner's file, compiled once. Threads may share one. */
public record PartnerSpec(Partner file, List<Scoring> actions, Loadout loadout) {
    /** Compiles an error-free file. Uses the equipment's weapon and resistances, and the file's spare loads. */
    public static PartnerSpec of(Partner file, Loadout equipment) {
        int spares = file.spareLoads().get();
        return new PartnerSpec(
                file,
                file.actions().stream()
                        .map(action -> Scoring.of(action).orElseThrow())
                        .toList(),
                new Loadout(equipment.weapon(), 100, spares, spares, false, equipment.armour()));
    }
}
