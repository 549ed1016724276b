package aiprof.simulator.run.replay;

import aiprof.simulator.world.Body;
import aiprof.simulator.world.Fight;
import aiprof.simulator.world.gun.FloorGuns;
import aiprof.simulator.world.gun.Gun;
import aiprof.simulator.world.gun.GunsAndProjectilesSimulation;
import aiprof.simulator.world.senses.PerceivingMind;
import aiprof.simulator.world.senses.VisionField;
import aiprof.simulator.world.terrain.Vec3;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.function.Function;
import java.util.stream.IntStream;

/** Takes the snapshots of one fight. */
final class SnapshotRecorder {
    private final Fight fight;
    private final Function<Body, Optional<String>> techniqueOf;
    private final Map<VisionField, Integer> fields = new LinkedHashMap<>();

    SnapshotRecorder(Fight fight, Function<Body, Optional<String>> techniqueOf) {
        this.fight = fight;
        this.techniqueOf = techniqueOf;
    }

    FrameSnapshot snapshot() {
        FloorGuns guns = GunsAndProjectilesSimulation.of(fight).floor();
        return new FrameSnapshot(
                fight.frame(),
                IntStream.range(0, fight.size())
                        .mapToObj(fight::body)
                        .map(this::figure)
                        .toList(),
                IntStream.range(0, guns.size())
                        .mapToObj(guns::get)
                        .map(gun -> FrameSnapshot.Spot.of(gun.x(), gun.z()))
                        .toList());
    }

    /** The vision outlines that the snapshots so far refer to. */
    List<VisionOutline> views() {
        return fields.keySet().stream().map(VisionOutline::of).toList();
    }

    private FrameSnapshot.Figure figure(Body body) {
        Gun gun = GunsAndProjectilesSimulation.of(fight).gun(body);
        return new FrameSnapshot.Figure(
                FrameSnapshot.Spot.of(body.x(), body.z()),
                FrameSnapshot.rounded(body.y()),
                FrameSnapshot.Spot.of(body.facingX(), body.facingZ()),
                body.healthAndShields().health(),
                body.activity(),
                body.isWaiting(),
                body.isAlive() ? techniqueOf.apply(body) : Optional.empty(),
                gun.weapon() == null ? Optional.empty() : Optional.of(FrameSnapshot.Spot.of(gun.aim())),
                body.isAlive() && body.mind() instanceof PerceivingMind eyes
                        ? Optional.of(gaze(eyes))
                        : Optional.empty());
    }

    private FrameSnapshot.Gaze gaze(PerceivingMind eyes) {
        fields.putIfAbsent(eyes.visionField(), fields.size());
        return new FrameSnapshot.Gaze(
                FrameSnapshot.Spot.of(eyes.lookDirection(new Vec3())),
                Objects.requireNonNull(fields.get(eyes.visionField())));
    }
}
