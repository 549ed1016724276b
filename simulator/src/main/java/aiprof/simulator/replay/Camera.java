package aiprof.simulator.replay;

import aiprof.simulator.core.Body;
import aiprof.simulator.core.Fight;
import aiprof.simulator.gun.Armoury;
import aiprof.simulator.gun.FloorGuns;
import aiprof.simulator.gun.Gun;
import aiprof.simulator.math.Vec3;
import aiprof.simulator.senses.Perceiver;
import aiprof.simulator.senses.VisionField;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.function.Function;
import java.util.stream.IntStream;

/** Takes the snapshots of one fight. */
final class Camera {
    private final Fight fight;
    private final Function<Body, Optional<String>> techniqueOf;
    private final Map<VisionField, Integer> fields = new LinkedHashMap<>();

    Camera(Fight fight, Function<Body, Optional<String>> techniqueOf) {
        this.fight = fight;
        this.techniqueOf = techniqueOf;
    }

    Snapshot snapshot() {
        FloorGuns guns = Armoury.of(fight).floor();
        return new Snapshot(
                fight.frame(),
                IntStream.range(0, fight.size())
                        .mapToObj(fight::body)
                        .map(this::figure)
                        .toList(),
                IntStream.range(0, guns.size())
                        .mapToObj(guns::get)
                        .map(gun -> Snapshot.Spot.of(gun.x(), gun.z()))
                        .toList());
    }

    /** The vision outlines that the snapshots so far refer to. */
    List<View> views() {
        return fields.keySet().stream().map(View::of).toList();
    }

    private Snapshot.Figure figure(Body body) {
        Gun gun = Armoury.of(fight).gun(body);
        return new Snapshot.Figure(
                Snapshot.Spot.of(body.x(), body.z()),
                Snapshot.rounded(body.y()),
                Snapshot.Spot.of(body.facingX(), body.facingZ()),
                body.vitals().health(),
                body.activity(),
                body.isWaiting(),
                techniqueOf.apply(body),
                gun.weapon() == null ? Optional.empty() : Optional.of(Snapshot.Spot.of(gun.aim())),
                body.isAlive() && body.mind() instanceof Perceiver eyes ? Optional.of(gaze(eyes)) : Optional.empty());
    }

    private Snapshot.Gaze gaze(Perceiver eyes) {
        fields.putIfAbsent(eyes.visionField(), fields.size());
        return new Snapshot.Gaze(
                Snapshot.Spot.of(eyes.lookDirection(new Vec3())),
                Objects.requireNonNull(fields.get(eyes.visionField())));
    }
}
