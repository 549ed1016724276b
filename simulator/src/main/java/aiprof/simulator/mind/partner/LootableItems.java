package aiprof.simulator.mind.partner;

import aiprof.model.profile.partner.CarriedItem;
import aiprof.simulator.world.Body;
import aiprof.simulator.world.Fight;
import aiprof.simulator.world.FrameMechanic;
import aiprof.simulator.world.gun.GunsAndProjectilesSimulation;
import aiprof.simulator.world.terrain.Vec2;
import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** The items in a fight that can be dropped and looted. */
final class LootableItems implements FrameMechanic {
    /** One item, or a fighter's spare loads. */
    static final class Prize {
        private final String name;
        private final double worth;
        private final Body owner;
        private final boolean ammunition;
        private final Vec2 place = new Vec2();
        private @Nullable Body holder;

        private Prize(String name, double worth, Body owner, boolean ammunition) {
            this.name = name;
            this.worth = worth;
            this.owner = owner;
            this.ammunition = ammunition;
        }

        double x() {
            return holder == null ? place.x : holder.x();
        }

        double z() {
            return holder == null ? place.z : holder.z();
        }

        /** Whether the item is on the floor or on a dead fighter. */
        private boolean isUnclaimed() {
            return holder == null || holder.healthAndShields().health() == 0;
        }
    }

    private final Fight fight;
    private final List<Prize> prizes = new ArrayList<>();
    private boolean stocked;

    private LootableItems(Fight fight) {
        this.fight = fight;
    }

    static LootableItems of(Fight fight) {
        return fight.mechanic(LootableItems.class, LootableItems::new);
    }

    void give(Body owner, List<CarriedItem> items) {
        items.forEach(
                item -> prizes.add(new Prize(item.name().or(""), item.worth().get(), owner, false)));
    }

    /** The most valuable unclaimed item that a looter can reach; the nearest if several tie. */
    @Nullable
    Prize best(PartnerMind looter) {
        Prize best = null;
        for (int index = 0; index < prizes.size(); index++) {
            Prize prize = prizes.get(index);
            if (isThereToTake(prize)
                    && (best == null || beats(prize, best, looter))
                    && looter.pathTo(prize.x(), prize.z())
                            <= looter.perception.field().centralDistance()) {
                best = prize;
            }
        }
        return best;
    }

    boolean isThereToTake(Prize prize) {
        return prize.isUnclaimed() && worthOf(prize) > 0;
    }

    void take(Prize prize, PartnerMind looter) {
        if (prize.ammunition) {
            looter.gun
                    .ammunition()
                    .takeSpares(looter.gunSimulation.gun(prize.owner).ammunition());
        } else {
            prize.holder = looter.body;
        }
        fight.listener().looted(fight.frame(), looter.body.index(), prize.name);
    }

    /** Drops the least valuable item that a body holds, if it holds any. */
    void dropOne(Body body) {
        Prize least = null;
        for (Prize prize : prizes) {
            if (prize.holder == body && !prize.ammunition && (least == null || prize.worth < least.worth)) {
                least = prize;
            }
        }
        if (least != null) {
            least.holder = null;
            least.place.set(body.x(), body.z());
            fight.listener().droppedItem(fight.frame(), body.index(), least.name);
        }
    }

    @Override
    public void reset() {
        for (int index = 0; !stocked && index < fight.size(); index++) {
            prizes.add(new Prize("spare ammunition", 0, fight.body(index), true));
        }
        stocked = true;
        prizes.forEach(prize -> prize.holder = prize.owner);
    }

    private boolean beats(Prize one, Prize other, PartnerMind looter) {
        double more = worthOf(one) - worthOf(other);
        return more > 0 || (more == 0 && looter.distanceTo(one.x(), one.z()) < looter.distanceTo(other.x(), other.z()));
    }

    private double worthOf(Prize prize) {
        if (!prize.ammunition) {
            return prize.worth;
        }
        return GunsAndProjectilesSimulation.of(fight)
                .gun(prize.owner)
                .ammunition()
                .spareLoads();
    }
}
