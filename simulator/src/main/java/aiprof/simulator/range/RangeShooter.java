package aiprof.simulator.range;

import aiprof.simulator.core.Body;
import aiprof.simulator.core.Mind;
import aiprof.simulator.gun.Armoury;
import aiprof.simulator.gun.Gun;
import aiprof.simulator.gun.Marksman;
import aiprof.simulator.gun.WeaponSpec;
import aiprof.simulator.math.Vec3;
import aiprof.simulator.oni.agent.Agent;
import aiprof.simulator.oni.spec.OniSpec;
import aiprof.simulator.senses.Perceiver;
import aiprof.simulator.senses.Stimulus;
import aiprof.simulator.senses.VisionField;

/** An AI that only shoots. Like any other, it holds fire with no line of fire or inside its minimum distance. */
final class RangeShooter implements Mind, Perceiver {

    private final Body body;
    private final OniSpec spec;
    private final Gun gun;
    private final Marksman marksman;
    private final Body target;
    private final RangeTarget script;
    private final int ceaseFireFrame;
    private boolean hasShot;

    RangeShooter(Body body, OniSpec spec, Body target, RangeTarget script, int ceaseFireFrame) {
        this.body = body;
        this.spec = spec;
        this.target = target;
        this.script = script;
        this.ceaseFireFrame = ceaseFireFrame;
        gun = Armoury.of(body.fight()).gun(body);
        gun.equip(spec.loadout().forPractice());
        gun.timeBy(spec.timings());
        marksman = new Marksman(body, spec.training());
    }

    @Override
    public void reset() {
        body.placeAt(0, 0);
        body.face(0, 1);
        marksman.restart();
        marksman.acquire(target, false);
    }

    @Override
    public void think() {
        WeaponSpec weapon = gun.weapon();
        if (weapon == null) {
            return;
        }
        int now = body.fight().frame();
        marksman.watch(target, weapon, weapon.primary());
        if (now % Agent.TICK == 0) {
            hasShot = marksman.hasLineOfFire(target) && marksman.crowding() < Marksman.CROWDED;
        }
        marksman.aim(hasShot && now < ceaseFireFrame && script.isOpenToFire());
    }

    @Override
    public double earshot() {
        return 0;
    }

    @Override
    public void hear(Stimulus sound, Body source, double x, double z) {
        // The range has no other fighters to hear.
    }

    @Override
    public VisionField visionField() {
        return spec.senses().vision();
    }

    @Override
    public Vec3 lookDirection(Vec3 result) {
        return result.set(gun.aim());
    }
}
