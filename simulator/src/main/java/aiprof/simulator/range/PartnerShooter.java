package aiprof.simulator.range;

import aiprof.simulator.core.Body;
import aiprof.simulator.core.Mind;
import aiprof.simulator.gun.Armoury;
import aiprof.simulator.gun.Gun;
import aiprof.simulator.partner.PartnerSpec;
import aiprof.simulator.partner.self.Gunhand;

/** A sparring partner that only shoots. */
final class PartnerShooter implements Mind {
    private final Body body;
    private final Gun gun;
    private final Gunhand gunhand;
    private final Body target;
    private final RangeTarget script;
    private final int ceaseFireFrame;

    PartnerShooter(Body body, PartnerSpec spec, Body target, RangeTarget script, int ceaseFireFrame) {
        this.body = body;
        this.target = target;
        this.script = script;
        this.ceaseFireFrame = ceaseFireFrame;
        gun = Armoury.of(body.fight()).gun(body);
        gun.equip(spec.loadout().forPractice());
        gunhand = new Gunhand(body, spec.file());
    }

    @Override
    public void reset() {
        body.placeAt(0, 0);
        body.face(0, 1);
        gunhand.reset();
    }

    @Override
    public void think() {
        if (gun.ammunition().rounds() == 0) {
            gun.reload();
        }
        gunhand.shootAt(target, false, body.fight().frame() < ceaseFireFrame && script.isOpenToFire());
    }
}
