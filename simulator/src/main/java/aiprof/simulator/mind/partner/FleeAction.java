package aiprof.simulator.mind.partner;

import aiprof.model.profile.partner.FighterKind;
import aiprof.model.profile.partner.PartnerSocialSettings;
import aiprof.model.profile.partner.SparringPartner;
import aiprof.simulator.world.AiEvent;
import aiprof.simulator.world.Body;
import aiprof.simulator.world.senses.PerceivingMind;
import aiprof.simulator.world.senses.SoundPropagation;
import aiprof.simulator.world.senses.Stimulus;
import aiprof.simulator.world.terrain.Vec2;
import org.jspecify.annotations.Nullable;

/** Runs from its enemies. As it starts, it may drop an item, call for help or make for the nearest guard. */
final class FleeAction implements ActionExecutor {
    private static final double STRIDE = 35;
    /** A step must add this much distance from the nearest enemy, or the partner is cornered. */
    private static final double LEAST_GAIN = 8;

    private static final double BESIDE_GUARD = 12;

    /** Fleeing again within this many frames is the same retreat: no further item drop or call for help. */
    private static final int SAME_RETREAT = 120;

    private final PartnerContext partnerContext;
    private final PartnerSocialSettings social;
    private final Vec2 place = new Vec2();
    private final Vec2 refuge = new Vec2();

    FleeAction(PartnerContext partnerContext) {
        this.partnerContext = partnerContext;
        social = partnerContext.file.social();
    }

    @Override
    public String obstacle(boolean running) {
        double toBeat = safety(partnerContext.body.x(), partnerContext.body.z()) + LEAST_GAIN;
        Body guard = partnerContext.protector;
        boolean found = running && guard != null && guard.isAlive();
        for (int point = 0; point < DirectionSamples.POINTS; point++) {
            double safety = DirectionSamples.reach(partnerContext, point, STRIDE, place) ? safety(place.x, place.z) : 0;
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
        Body enemy = partnerContext.enemy().body;
        partnerContext.fleeing = true;
        if (partnerContext.now() - partnerContext.fledFrame < SAME_RETREAT) {
            return;
        }
        partnerContext.did(AiEvent.FLED, enemy);
        if (partnerContext.roll(social.dropChance())) {
            partnerContext.lootableItems.dropOne(partnerContext.body);
        }
        if (partnerContext.roll(social.callChance())) {
            callForHelp(enemy);
        }
        Body guard = partnerContext.roll(social.seekGuardChance()) ? nearestGuard() : null;
        partnerContext.protector = guard;
        if (guard != null) {
            partnerContext.did(AiEvent.RAN_TO_GUARD, guard);
        }
    }

    @Override
    public void act() {
        Body guard = partnerContext.protector;
        if (guard == null || !guard.isAlive()) {
            partnerContext.partnerMovement.goTo(refuge.x, refuge.z);
        } else if (partnerContext.body.distanceTo(guard) > BESIDE_GUARD) {
            partnerContext.partnerMovement.goTo(guard.x(), guard.z());
        }
    }

    @Override
    public void stop() {
        partnerContext.fleeing = false;
        partnerContext.fledFrame = partnerContext.now();
    }

    /** The distance to the nearest enemy. */
    private double safety(double x, double z) {
        double least = SparringPartner.FARTHEST;
        for (KnownFighter other : partnerContext.partnerPerception.others()) {
            if (other.isKnown() && other.isEnemy()) {
                least = Math.min(least, Vec2.length(other.x() - x, other.z() - z));
            }
        }
        return least;
    }

    /** The game's AI hears a call for help as the sound of a fight. */
    private void callForHelp(Body enemy) {
        partnerContext.did(AiEvent.CALLED_FOR_HELP, enemy);
        for (KnownFighter other : partnerContext.partnerPerception.others()) {
            Body hearer = other.body;
            if (hearer.isAlive()
                    && hearer.mind() instanceof PerceivingMind ears
                    && SoundPropagation.carries(
                            partnerContext.body, hearer, social.callRange().get() * ears.earshot())) {
                if (ears instanceof PartnerPeer peer) {
                    peer.self().partnerRelations.hearCall(partnerContext.body, enemy);
                } else {
                    ears.hear(
                            Stimulus.MELEE_SOUND,
                            hearer.side() == enemy.side() ? partnerContext.body : enemy,
                            partnerContext.body.x(),
                            partnerContext.body.z());
                }
            }
        }
    }

    private @Nullable Body nearestGuard() {
        Body nearest = null;
        double shortest = Double.POSITIVE_INFINITY;
        for (KnownFighter other : partnerContext.partnerPerception.others()) {
            double path = other.isKnown() && !other.isEnemy() && other.kind() == FighterKind.Guard
                    ? partnerContext.partnerMovement.pathTo(other.x(), other.z())
                    : shortest;
            if (path < shortest) {
                shortest = path;
                nearest = other.body;
            }
        }
        return nearest;
    }
}
