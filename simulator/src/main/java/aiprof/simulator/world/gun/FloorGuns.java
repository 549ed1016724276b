package aiprof.simulator.world.gun;

import java.util.ArrayList;
import java.util.List;

/** The weapons that lie on the floor. Each duel starts with none. */
public final class FloorGuns {
    private final List<FloorGun> lying = new ArrayList<>();

    FloorGuns() {}

    public void place(WeaponSpec weapon, int rounds, double x, double z) {
        lying.add(new FloorGun(weapon, rounds, x, z));
    }

    public int size() {
        return lying.size();
    }

    public FloorGun get(int index) {
        return lying.get(index);
    }

    /** Whether this gun is still on the floor. */
    public boolean holds(FloorGun gun) {
        return indexOf(gun) >= 0;
    }

    void remove(FloorGun gun) {
        lying.remove(indexOf(gun));
    }

    void clear() {
        lying.clear();
    }

    @SuppressWarnings("ReferenceEquality") // Two equal guns may lie in one place.
    private int indexOf(FloorGun gun) {
        for (int index = 0; index < lying.size(); index++) {
            if (lying.get(index) == gun) {
                return index;
            }
        }
        return -1;
    }
}
