package aiprof.simulator.mind.partner;

import aiprof.model.profile.partner.FighterKind;
import aiprof.model.profile.partner.PartnerSocialSettings;
import aiprof.model.profile.partner.SparringPartner;
import aiprof.simulator.world.AiEventType;
import aiprof.simulator.world.Body;
import aiprof.simulator.world.senses.PerceivingMind;
import aiprof.simulator.world.senses.SoundPropagation;
import aiprof.simulator.world.senses.StimulusType;
import aiprof.simulator.world.terrain.Vec2;
import org.jspecify.annotations.Nullable;

/** Runs from its enemies. As it starts, it may drop an item, call for help or make for the nearest guard. */
final class FleeAction implements PartnerActionExecutor {
    private static final double STRIDE = 35;
    /** A step must add this much distance from the nearest enemy, or the partner is cornered. */
    private static final double LEAST_GAIN = 8;

    private static final double BESIDE_GUARD = 12;

    /** Fleeing again within this many frames is the same retreat: no further item drop or call for help. */
    private static final int SAME_RETREAT = 120;

    private final PartnerMind mind;
    private final PartnerSocialSettings social;
    private final Vec2 place = new Vec2();
    private final Vec2 refuge = new Vec2();

    FleeAction(PartnerMind mind) {
        this.mind = mind;
        social = mind.file.social();
    }

    @Override
    public String obstacle(boolean running) {
        double toBeat = safety(mind.body.x(), mind.body.z()) + LEAST_GAIN;
        Body guard = mind.protector;
        boolean found = running && guard != null && guard.isAlive();
        for (int point = 0; point < DirectionSamples.POINTS; point++) {
            double safety = DirectionSamples.reach(mind, point, STRIDE, place) ? safety(place.x, place.z) : 0;
            if (safety > toBeat) {
                toBeat = safety;
                refuge.set(place.x, place.z);
                found = true;
            }
        }
        return found ? POSSIBLE : "it is cornered";
    }

    @Override
    public void start() {
        Body enemy = mind.enemy().body;
        mind.fleeing = true;
        if (mind.now() - mind.fledFrame < SAME_RETREAT) {
            return;
        }
        mind.did(AiEventType.FLED, enemy);
        if (mind.roll(social.dropChance())) {
            mind.lootableItems.dropOne(mind.body);
        }
        if (mind.roll(social.callChance())) {
            callForHelp(enemy);
        }
        Body guard = mind.roll(social.seekGuardChance()) ? nearestGuard() : null;
        mind.protector = guard;
        if (guard != null) {
            mind.did(AiEventType.RAN_TO_GUARD, guard);
        }
    }

    @Override
    public void act() {
        Body guard = mind.protector;
        if (guard == null || !guard.isAlive()) {
            mind.movement.goTo(refuge.x, refuge.z);
        } else if (mind.body.distanceTo(guard) > BESIDE_GUARD) {
            mind.movement.goTo(guard.x(), guard.z());
        }
    }

    @Override
    public void stop() {
        mind.fleeing = false;
        mind.fledFrame = mind.now();
    }

    /** The distance to the nearest enemy. */
    private double safety(double x, double z) {
        double least = SparringPartner.FARTHEST;
        for (PartnerFighterMemory other : mind.perception.others()) {
            if (other.isKnown() && other.isEnemy()) {
                least = Math.min(least, Vec2.length(other.x() - x, other.z() - z));
            }
        }
        return least;
    }

    /** The game's AI hears a call for help as the sound of a fight. */
    private void callForHelp(Body enemy) {
        mind.did(AiEventType.CALLED_FOR_HELP, enemy);
        for (PartnerFighterMemory other : mind.perception.others()) {
            Body hearer = other.body;
            if (hearer.isAlive()
                    && hearer.mind() instanceof PerceivingMind ears
                    && SoundPropagation.carries(
                            mind.body, hearer, social.callRange().get() * ears.earshot())) {
                if (ears instanceof PartnerMind peer) {
                    peer.relations.hearCall(mind.body, enemy);
                } else {
                    ears.hear(
                            StimulusType.MELEE_SOUND,
                            hearer.side() == enemy.side() ? mind.body : enemy,
                            mind.body.x(),
                            mind.body.z());
                }
            }
        }
    }

    private @Nullable Body nearestGuard() {
        Body nearest = null;
        double shortest = Double.POSITIVE_INFINITY;
        for (PartnerFighterMemory other : mind.perception.others()) {
            double path = other.isKnown() && !other.isEnemy() && other.kind() == FighterKind.Guard
                    ? mind.pathTo(other.x(), other.z())
                    : shortest;
            if (path < shortest) {
                shortest = path;
                nearest = other.body;
            }
        }
        return nearest;
    }
}
