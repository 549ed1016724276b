package aiprof.simulator.mind.partner;

import aiprof.model.mechanics.fighter.PartnerActionScoring;
import aiprof.model.profile.partner.SparringPartner;
import aiprof.simulator.world.gun.GunLoadout;
import java.util.List;

/** A partner's file, compiled once. Threads may share one. */
public record PartnerSpec(SparringPartner file, List<PartnerActionScoring> actions, GunLoadout loadout) {
    /** Compiles an error-free file. Uses the equipment's weapon and resistances, and unless told otherwise the file's spare loads. */
    public static PartnerSpec of(SparringPartner file, GunLoadout equipment, boolean withItsAmmunition) {
        int spares = file.spareLoads().get();
        return new PartnerSpec(
                file,
                file.actions().stream()
                        .map(action -> PartnerActionScoring.of(action).orElseThrow())
                        .toList(),
                withItsAmmunition
                        ? equipment
                        : new GunLoadout(equipment.weapon(), 100, spares, spares, false, equipment.armour()));
    }
}
