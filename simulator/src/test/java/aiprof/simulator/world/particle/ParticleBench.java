package aiprof.simulator.world.particle;

import static org.assertj.core.api.Assertions.assertThat;

import aiprof.model.mechanics.particle.ParticleCompiler;
import aiprof.model.mechanics.particle.ParticleSpec;
import aiprof.model.testing.ParticleText;
import aiprof.model.testing.Workspaces;
import aiprof.model.workspace.Workspace;
import aiprof.simulator.scene.Diary;
import aiprof.simulator.scene.Scene;
import aiprof.simulator.world.Body;
import aiprof.simulator.world.BodySpec;
import aiprof.simulator.world.gun.GunsAndProjectilesSimulation;
import aiprof.simulator.world.terrain.Vec3;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/** Particles let loose on the open floor. Their owner stands at the origin, and shots leave it northwards at chest height. */
final class ParticleBench {
    static final double CHEST = 12;

    final Scene scene;
    final Body owner;
    private final List<double[]> places = new ArrayList<>();

    ParticleBench() {
        this(new Scene(100));
    }

    ParticleBench(Scene scene) {
        this.scene = scene;
        owner = scene.fight.add(0, BodySpec.plain(1000, scene.assumptions));
        places.add(new double[] {0, 0});
        GunsAndProjectilesSimulation.of(scene.fight);
        enemyAt(-200, 340);
    }

    Body enemyAt(double x, double z) {
        places.add(new double[] {x, z});
        return scene.addDummy();
    }

    /** Fires the first of the classes straight ahead. */
    ParticleBench fire(double speed, ParticleText... classes) {
        String first = ParticleText.files(classes)[0].replaceAll("^BINA3RAP|\\.xml$", "");
        return pulse(ParticleText.named("muzzle").emitter(first, speed).on("Pulse", "EmitParticles 0 1"), classes);
    }

    /** Pulses a class named {@code muzzle}. */
    ParticleBench pulse(ParticleText muzzle, ParticleText... classes) {
        Workspace mod = Workspaces.of(ParticleText.files(
                Stream.concat(Stream.of(muzzle), Stream.of(classes)).toArray(ParticleText[]::new)));
        scene.begin();
        for (int index = 0; index < places.size(); index++) {
            scene.fight.body(index).placeAt(places.get(index)[0], places.get(index)[1]);
        }
        ParticleSpec spec = new ParticleCompiler(mod.scope()).compile("muzzle");
        GunsAndProjectilesSimulation.of(scene.fight).hurl(owner, spec, new Vec3(0, CHEST, 0), new Vec3(0, 0, 1));
        return this;
    }

    ParticleBench play(int frames) {
        scene.play(frames);
        return this;
    }

    List<Particle> live(String name) {
        ParticleSimulation particles =
                GunsAndProjectilesSimulation.of(scene.fight).particles();
        return IntStream.range(0, particles.size())
                .mapToObj(particles::get)
                .filter(particle -> particle.spec().name().equals(name))
                .toList();
    }

    Particle only(String name) {
        assertThat(live(name)).hasSize(1);
        return live(name).get(0);
    }

    /** What each hit on a body took. */
    List<Integer> wounds(Body victim) {
        return scene.diary.losses.stream()
                .filter(loss -> loss.victim() == victim.index())
                .map(Diary.Loss::damage)
                .toList();
    }
}
