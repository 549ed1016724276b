package aiprof.simulator.run.replay;

import aiprof.simulator.world.gun.FlyingProjectile;
import aiprof.simulator.world.gun.ProjectileSimulation;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;

/** Follows each projectile from frame to frame. */
final class ProjectilePathRecorder {
    private static final int FRAMES_PER_POINT = 6;

    private final Map<Integer, ProjectilePath> bySerial = new LinkedHashMap<>();

    /** A path keeps a point every few frames, and its last point is always the latest. */
    void follow(int frame, ProjectileSimulation projectileSimulation) {
        for (int index = 0; index < projectileSimulation.size(); index++) {
            FlyingProjectile flyingProjectile = projectileSimulation.get(index);
            List<ProjectilePath.Passing> path = bySerial.computeIfAbsent(
                            flyingProjectile.serial(),
                            unused -> new ProjectilePath(
                                    flyingProjectile.shooter().index(), new ArrayList<>()))
                    .path();
            int last = path.size() - 1;
            if (last > 0 && path.get(last).frame() - path.get(last - 1).frame() < FRAMES_PER_POINT) {
                path.remove(last);
            }
            path.add(new ProjectilePath.Passing(frame, FrameSnapshot.Spot.of(flyingProjectile.position())));
        }
    }

    List<ProjectilePath> all() {
        return List.copyOf(bySerial.values());
    }
}
