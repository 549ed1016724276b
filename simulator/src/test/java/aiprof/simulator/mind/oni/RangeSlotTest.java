package aiprof.simulator.mind.oni;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.ArrayList;
import org.junit.jupiter.api.Test;

class RangeSlotTest {
    @Test
    void retreatSlotsAreSticky() {
        var slots = new ArrayList<RangeSlot>();
        RangeSlot slot = RangeSlot.LONG;
        for (double distance : new double[] {150, 100, 130, 100, 30, 100}) {
            slot = slot.next(distance, 40, 120);
            slots.add(slot);
        }

        assertThat(slots)
                .containsExactly(
                        RangeSlot.LONG,
                        RangeSlot.MEDIUM,
                        RangeSlot.LONG_RETREAT,
                        RangeSlot.MEDIUM_RETREAT,
                        RangeSlot.SHORT,
                        RangeSlot.MEDIUM_RETREAT);
    }
}
