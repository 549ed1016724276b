package aiprof.simulator.replay;

import aiprof.simulator.gun.Missile;
import aiprof.simulator.gun.Projectiles;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;

/** Follows each projectile from frame to frame. */
final class Flights {
    private static final int FRAMES_PER_POINT = 6;

    private final Map<Integer, Flight> bySerial = new LinkedHashMap<>();

    /** A path keeps a point every few frames, and its last point is always the latest. */
    void follow(int frame, Projectiles projectiles) {
        for (int index = 0; index < projectiles.size(); index++) {
            Missile missile = projectiles.get(index);
            List<Flight.Passing> path = bySerial.computeIfAbsent(
                            missile.serial(),
                            unused -> new Flight(missile.shooter().index(), new ArrayList<>()))
                    .path();
            int last = path.size() - 1;
            if (last > 0 && path.get(last).frame() - path.get(last - 1).frame() < FRAMES_PER_POINT) {
                path.remove(last);
            }
            path.add(new Flight.Passing(frame, Snapshot.Spot.of(missile.position())));
        }
    }

    List<Flight> all() {
        return List.copyOf(bySerial.values());
    }
}
