package aiprof.simulator.mind.range;

import aiprof.simulator.mind.partner.PartnerShooter;
import aiprof.simulator.mind.partner.PartnerSpec;
import aiprof.simulator.world.Body;
import aiprof.simulator.world.Mind;
import aiprof.simulator.world.gun.Gun;
import aiprof.simulator.world.gun.GunSimulation;

/** A sparring partner that only shoots. */
final class RangePartnerMind implements Mind {
    private final Body body;
    private final Gun gun;
    private final PartnerShooter partnerShooter;
    private final Body target;
    private final RangeTargetMind script;
    private final int ceaseFireFrame;

    RangePartnerMind(Body body, PartnerSpec spec, Body target, RangeTargetMind script, int ceaseFireFrame) {
        this.body = body;
        this.target = target;
        this.script = script;
        this.ceaseFireFrame = ceaseFireFrame;
        gun = GunSimulation.of(body.fight()).gun(body);
        gun.equip(spec.loadout().forPractice());
        partnerShooter = new PartnerShooter(body, spec.file());
    }

    @Override
    public void reset() {
        body.placeAt(0, 0);
        body.face(0, 1);
        partnerShooter.reset();
    }

    @Override
    public void think() {
        if (gun.ammunition().rounds() == 0) {
            gun.reload();
        }
        partnerShooter.shootAt(target, false, body.fight().frame() < ceaseFireFrame && script.isOpenToFire());
    }
}
