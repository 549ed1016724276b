package aiprof.simulator.world.gun;

import java.util.ArrayList;
import java.util.List;

/** The weapons that lie on the floor. Each duel starts with none. */
public final class FloorGuns {
    private final List<FloorGun> lying = new ArrayList<>();
    private final List<FloorGun> pool = new ArrayList<>();
    private int placed;

    FloorGuns() {}

    public void place(WeaponSpec weapon, int rounds, double x, double z) {
        if (placed == pool.size()) {
            pool.add(new FloorGun(weapon, rounds, x, z));
        }
        FloorGun gun = pool.get(placed++);
        gun.set(weapon, rounds, x, z);
        lying.add(gun);
    }

    public int size() {
        return lying.size();
    }

    public FloorGun get(int index) {
        return lying.get(index);
    }

    /** Whether this gun is still on the floor. */
    public boolean holds(FloorGun gun) {
        return lying.contains(gun);
    }

    void remove(FloorGun gun) {
        lying.remove(gun);
    }

    void clear() {
        lying.clear();
        placed = 0;
    }
}
