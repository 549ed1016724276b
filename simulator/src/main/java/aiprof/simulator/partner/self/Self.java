package aiprof.simulator.partner.self;

import aiprof.model.profile.partner.Partner;
import aiprof.model.value.FloatValue;
import aiprof.simulator.core.Body;
import aiprof.simulator.core.Fight;
import aiprof.simulator.core.Purpose;
import aiprof.simulator.events.CombatListener;
import aiprof.simulator.events.Deed;
import aiprof.simulator.gun.Armoury;
import aiprof.simulator.gun.Gun;
import aiprof.simulator.senses.Anatomy;
import aiprof.simulator.senses.Start;
import java.util.Objects;
import org.jspecify.annotations.Nullable;

/** The state of one partner in one fight, shared by its actions. */
public final class Self {
    public final Body body;
    public final Fight fight;
    public final Partner file;
    public final Gun gun;
    public final Armoury armoury;
    public final Anatomy anatomy;
    public final Spoils spoils;
    public final Lookout lookout;
    public final Loyalties loyalties;
    public final Walker walker;
    public final Gunhand gunhand;

    /** Whether it is running away, which others can tell. */
    public boolean fleeing;

    /** The frame on which it last stopped fleeing, and the guard that it was running to. */
    public int fledFrame;

    public @Nullable Body protector;
    /** Whether it will block a blow that lands on this frame. */
    public boolean guarding;
    /** Whether the last blow that it took was a low one. */
    public boolean wasHitLow;

    public Self(Body body, Partner file) {
        this.body = body;
        this.file = file;
        fight = body.fight();
        armoury = Armoury.of(fight);
        gun = armoury.gun(body);
        anatomy = new Anatomy(fight.assumptions());
        spoils = Spoils.of(fight);
        spoils.give(body, file.items());
        lookout = new Lookout(this, file);
        loyalties = new Loyalties(this, file.social());
        walker = new Walker(body, file.shooting());
        gunhand = new Gunhand(body, file);
    }

    public void reset(Start start) {
        fleeing = false;
        fledFrame = -Partner.LONGEST;
        protector = null;
        guarding = false;
        wasHitLow = false;
        start.orient(body);
        lookout.reset(start);
        loyalties.reset();
        walker.reset();
        gunhand.reset();
    }

    public int now() {
        return fight.frame();
    }

    public void did(Deed deed) {
        fight.listener().did(now(), body.index(), deed, CombatListener.NOBODY);
    }

    public void did(Deed deed, Body other) {
        fight.listener().did(now(), body.index(), deed, other.index());
    }

    public boolean roll(FloatValue percent) {
        return body.dice().roll(Purpose.PARTNER_CHOICE, percent.get());
    }

    /** The current target. Only for actions that require an enemy. */
    public Acquaintance enemy() {
        return Objects.requireNonNull(loyalties.target(), "the action needs an enemy");
    }

    public static double healthPercent(Body body) {
        return 100.0 * body.vitals().health() / body.vitals().maxHealth();
    }
}
