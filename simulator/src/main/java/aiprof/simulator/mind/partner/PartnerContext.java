package aiprof.simulator.mind.partner;

import aiprof.model.field.FloatValue;
import aiprof.model.profile.partner.SparringPartner;
import aiprof.simulator.world.AiEvent;
import aiprof.simulator.world.Body;
import aiprof.simulator.world.CombatListener;
import aiprof.simulator.world.Fight;
import aiprof.simulator.world.RandomPurpose;
import aiprof.simulator.world.gun.Gun;
import aiprof.simulator.world.gun.GunSimulation;
import aiprof.simulator.world.senses.BodyAimPoints;
import aiprof.simulator.world.senses.StartingAwareness;
import java.util.Objects;
import org.jspecify.annotations.Nullable;

/** The state of one partner in one fight, shared by its actions. */
public final class PartnerContext {
    public final Body body;
    public final Fight fight;
    public final SparringPartner file;
    public final Gun gun;
    public final GunSimulation gunSimulation;
    public final BodyAimPoints bodyAimPoints;
    public final LootableItems lootableItems;
    public final PartnerPerception partnerPerception;
    public final PartnerRelations partnerRelations;
    public final PartnerMovement partnerMovement;
    public final PartnerShooter partnerShooter;

    /** Whether it is running away, which others can tell. */
    public boolean fleeing;

    /** The frame on which it last stopped fleeing, and the guard that it was running to. */
    public int fledFrame;

    public @Nullable Body protector;
    /** Whether it will block a blow that lands on this frame. */
    public boolean guarding;
    /** Whether the last blow that it took was a low one. */
    public boolean wasHitLow;

    public PartnerContext(Body body, SparringPartner file) {
        this.body = body;
        this.file = file;
        fight = body.fight();
        gunSimulation = GunSimulation.of(fight);
        gun = gunSimulation.gun(body);
        bodyAimPoints = new BodyAimPoints(fight.assumptions());
        lootableItems = LootableItems.of(fight);
        lootableItems.give(body, file.items());
        partnerPerception = new PartnerPerception(this, file);
        partnerRelations = new PartnerRelations(this, file.social());
        partnerMovement = new PartnerMovement(body, file.shooting());
        partnerShooter = new PartnerShooter(body, file);
    }

    public void reset(StartingAwareness start) {
        fleeing = false;
        fledFrame = -SparringPartner.LONGEST;
        protector = null;
        guarding = false;
        wasHitLow = false;
        start.orient(body);
        partnerPerception.reset(start);
        partnerRelations.reset();
        partnerMovement.reset();
        partnerShooter.reset();
    }

    public int now() {
        return fight.frame();
    }

    public void did(AiEvent aiEvent) {
        fight.listener().did(now(), body.index(), aiEvent, CombatListener.NOBODY);
    }

    public void did(AiEvent aiEvent, Body other) {
        fight.listener().did(now(), body.index(), aiEvent, other.index());
    }

    public boolean roll(FloatValue percent) {
        return body.randomStreams().roll(RandomPurpose.PARTNER_CHOICE, percent.get());
    }

    /** The current target. Only for actions that require an enemy. */
    public KnownFighter enemy() {
        return Objects.requireNonNull(partnerRelations.target(), "the action needs an enemy");
    }

    public static double healthPercent(Body body) {
        return 100.0
                * body.healthAndShields().health()
                / body.healthAndShields().maxHealth();
    }
}
