package aiprof.simulator.mind.range;

import aiprof.simulator.mind.MindContext;
import aiprof.simulator.mind.oni.AiShooter;
import aiprof.simulator.mind.oni.OniMind;
import aiprof.simulator.mind.oni.OniMindSpec;
import aiprof.simulator.world.Body;
import aiprof.simulator.world.gun.AnimationDurations;
import aiprof.simulator.world.gun.WeaponSpec;
import aiprof.simulator.world.senses.PerceivingMind;
import aiprof.simulator.world.senses.StimulusType;
import aiprof.simulator.world.senses.VisionField;
import aiprof.simulator.world.terrain.Vec3;

/** An AI that only shoots. Like any other, it holds fire with no line of fire or inside its minimum distance. */
final class FiringRangeShooterMind extends MindContext implements PerceivingMind {

    private final OniMindSpec spec;

    private final AiShooter aiShooter;
    private final Body target;
    private final FiringRangeTargetMind script;
    private final int ceaseFireFrame;
    private boolean hasShot;

    FiringRangeShooterMind(Body body, OniMindSpec spec, Body target, FiringRangeTargetMind script, int ceaseFireFrame) {
        super(body);
        this.spec = spec;
        this.target = target;
        this.script = script;
        this.ceaseFireFrame = ceaseFireFrame;

        gun.equip(spec.loadout().forPractice());
        WeaponSpec weapon = spec.loadout().weapon();
        // A class that cannot reload would end the session after one clip.
        gun.timeBy(weapon != null && spec.timings().canReload(weapon) ? spec.timings() : AnimationDurations.ASSUMED);
        aiShooter = new AiShooter(this, spec.training());
    }

    @Override
    public void reset() {
        body.placeAt(0, 0);
        body.face(0, 1);
        aiShooter.restart();
        aiShooter.acquire(target, false);
    }

    @Override
    public void think() {
        WeaponSpec weapon = gun.weapon();
        if (weapon == null) {
            return;
        }
        int now = now();
        aiShooter.watch(target, weapon, weapon.primary());
        if (now % OniMind.TICK == 0) {
            hasShot = aiShooter.hasLineOfFire(target) && aiShooter.crowding() < AiShooter.CROWDED;
        }
        aiShooter.aim(hasShot && now < ceaseFireFrame && script.isOpenToFire());
    }

    @Override
    public double earshot() {
        return 0;
    }

    @Override
    public void hear(StimulusType sound, Body source, double x, double z) {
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
