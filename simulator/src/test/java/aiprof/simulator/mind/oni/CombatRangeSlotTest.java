package aiprof.simulator.mind.oni;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.ArrayList;
import org.junit.jupiter.api.Test;

class CombatRangeSlotTest {
    @Test
    void retreatSlotsAreSticky() {
        var slots = new ArrayList<CombatRangeSlot>();
        CombatRangeSlot slot = CombatRangeSlot.LONG;
        for (double distance : new double[] {150, 100, 130, 100, 30, 100}) {
            slot = slot.next(distance, 40, 120);
            slots.add(slot);
        }

        assertThat(slots)
                .containsExactly(
                        CombatRangeSlot.LONG,
                        CombatRangeSlot.MEDIUM,
                        CombatRangeSlot.LONG_RETREAT,
                        CombatRangeSlot.MEDIUM_RETREAT,
                        CombatRangeSlot.SHORT,
                        CombatRangeSlot.MEDIUM_RETREAT);
    }
}
